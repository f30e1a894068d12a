import { sumBy } from "../../base/collections/group.ts";
import { PACE } from "../../base/dates/cadence.ts";
import { addDays, dayNumber, type IsoDate, laterOf } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { occurrencesOf } from "../recurring/occurrences.ts";
import { recurringOf } from "../recurring/recurring.ts";
import type { Series } from "../recurring/series.ts";

/** A day on which pay is expected. */
export interface Payday {
  date: IsoDate;
  amountMinor: Minor;
  series: Series;
}

const YEAR_AHEAD = 400;
// A smaller income, such as interest or a child benefit, does not start a new pay cycle.
const LEAST_SHARE = 0.2;

/** The incomes that some accounts live on, largest first. A regular transfer from outside them counts as one. */
export function payOf(view: HouseholdView, accounts: readonly Account[]): Series[] {
  const incomes = recurringOf(view).filter(
    ({ direction, account, otherAccount, nextDate, cadence, category }) =>
      direction === "in" &&
      nextDate !== null &&
      account.type !== "credit" &&
      accounts.includes(account) &&
      !(otherAccount && accounts.includes(otherAccount)) &&
      PACE[cadence].perYear >= 12 &&
      category !== "income.interest",
  );
  const total = sumBy(incomes, ({ yearlyMinor }) => yearlyMinor);
  return incomes.filter(
    ({ kind, yearlyMinor }, rank) => rank === 0 || kind === "salary" || yearlyMinor >= LEAST_SHARE * total,
  );
}

/** The paydays of some incomes in the year ahead. Pay that is a little late is expected today; overdue pay never. */
export function paydaysOf({ today }: HouseholdView, pay: Series[]) {
  const paydays: Payday[] = pay
    .flatMap((series) => occurrencesOf(series, { from: series.nextDate as IsoDate, to: addDays(today, YEAR_AHEAD) }))
    .filter(({ date, overdue, series }) => !overdue && (date >= today || series.knownUntil === today))
    .map(({ date, amountMinor, series }) => ({ date: laterOf(date, today), amountMinor, series }))
    .sort((a, b) => dayNumber(a.date) - dayNumber(b.date));
  return {
    paydays,
    isPaydayToday: paydays[0]?.date === today || pay.some(({ payments }) => payments.at(-1)?.date === today),
    /** The first payday after today: what money must last until. Null if no regular income is known. */
    next: paydays.find(({ date }) => date > today) ?? null,
  };
}

/** The `dayNumber`s of the household's largest pay, past and to come. Empty if it has none. */
export function payCycleOf(view: HouseholdView): number[] {
  const [main] = payOf(view, view.accounts);
  if (!main) return [];
  const toCome = occurrencesOf(main, { from: main.nextDate as IsoDate, to: addDays(view.today, YEAR_AHEAD) });
  return [...main.payments, ...toCome].map(({ date }) => dayNumber(date));
}
