import { oncePer } from "../../../base/collections/memoize.ts";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { fromMajor, type Minor, toMajor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { latestBalance } from "../../scope/balances.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { lastDueDate } from "./due-dates.ts";
import { type Link, linksOf } from "./links.ts";
import { capitalOn, isLease, type Schedule, scheduleOf } from "./schedule.ts";

export const CAPITAL_BASES = ["account", "schedule", "stated"] as const;

/** A liability of the memory, with its schedule and its account in the ledger, if it has them. */
export interface Loan {
  id: string;
  /** Its file, with its account's balance as `outstanding` when that is the later figure. */
  liability: Liability;
  currency: Currency;
  schedule: Schedule | null;
  link: Link | null;
  /** Whether `outstanding` is the account's balance. */
  followsAccount: boolean;
}

/** Capital owed, with its source and the day of that source. */
export interface Capital {
  amount: Minor;
  basis: (typeof CAPITAL_BASES)[number];
  as_of: IsoDate | null;
}

/** The household's loans and leases. */
export const loansOf = oncePer((view: HouseholdView): Loan[] => {
  const links = linksOf(view);
  return view.memory.liabilities.map((file) => {
    const currency = currencyOfItem(view, file.currency);
    const link = links.get(file) ?? null;
    const balance = link?.account.currency === currency ? latestBalance(view, link.account) : null;
    const followsAccount = balance !== null && balance.date >= (file.outstanding_as_of ?? "");
    // Banks state a loan's balance with either sign, and no loan is ever in credit by its whole capital.
    const liability = followsAccount
      ? { ...file, outstanding: toMajor(Math.abs(balance.amountMinor), currency), outstanding_as_of: balance.date }
      : file;
    return { id: file.id, liability, currency, schedule: scheduleOf(liability, currency), link, followsAccount };
  });
});

/** The capital owed at the end of a day, or null if nothing says. A lease owes none. */
export function capitalOf({ liability, schedule, currency, followsAccount }: Loan, date: IsoDate): Capital | null {
  const { outstanding, outstanding_as_of, start_date } = liability;
  const as_of = outstanding_as_of ?? null;
  const none: Capital = { amount: 0, basis: "stated", as_of: date };
  if (isLease(liability) || (start_date && date < start_date)) return none;
  const isStated = outstanding != null && (as_of ?? "") <= date;
  const stated: Capital | null = isStated
    ? { amount: fromMajor(outstanding, currency), basis: followsAccount ? "account" : "stated", as_of }
    : null;

  if (!schedule) {
    const end = lastDueDate(liability);
    return end && end < date && (as_of ?? "") <= end ? none : stated;
  }
  // What the lender still asks for once the table has ended is owed all the same.
  if (stated && as_of && schedule.basis === "principal" && as_of >= (schedule.rows.at(-1)?.date ?? "")) return stated;
  // The bank's own figure is exact until the next instalment.
  if (followsAccount && stated && as_of && within(schedule.rows, { from: addDays(as_of, 1), to: date }).length === 0)
    return stated;
  const hasPast =
    schedule.basis === "principal" || (schedule.rows[0]?.date ?? schedule.terms.firstDue) < schedule.terms.firstDue;
  return hasPast || stated ? { amount: capitalOn(schedule, date, liability), basis: "schedule", as_of: date } : null;
}

/** Whether nothing more is to be paid. */
export function hasEnded(loan: Loan, today: IsoDate): boolean {
  if (isLease(loan.liability)) return (lastDueDate(loan.liability) ?? today) < today;
  return (loan.liability.start_date ?? "") <= today && capitalOf(loan, today)?.amount === 0;
}
