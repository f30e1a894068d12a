import { addDays, daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { Adjustments } from "./adjustments.ts";
import { backTestOf } from "./back-test.ts";
import { type AccountBasis, basisOf } from "./basis.ts";
import type { Card } from "./cards/cards.ts";
import type { CashEvent } from "./events.ts";
import { scheduledEvents } from "./scheduled.ts";
import { changeAfter, type Method, type Run, simulate } from "./simulate.ts";

/** One account, day by day. Each list has one figure for each of the projection's `dates`. */
export interface AccountPath extends AccountBasis {
  method: Method;
  /** At the end of each day; on a card, negative when owed. Null if no balance was ever stated. */
  balances: Minor[] | null;
  /** Everyday spending on each day, as a negative amount. Today's is zero once today's rows are known. */
  everydayFlows: Minor[];
  /** Irregular income and the pull towards the usual balance on each day, signed. */
  irregularFlows: Minor[];
}

/** The household's money, day by day. Forecast, safe-to-spend, bills, calendar and what-if are views of it. */
export interface Projection {
  /** Today, and each day after it up to the last. */
  dates: IsoDate[];
  /** In order of date, on every account. Those before today are `assumed`. */
  events: CashEvent[];
  /** Every open account but loans, and those in `tooOld`. */
  accounts: AccountPath[];
  cards: Card[];
  /** Left out because their last news is too old to bridge. */
  tooOld: Account[];
}

/** The most days that can be projected. */
export const LONGEST_PROJECTION = 366;

/** The one cash projection, from the latest booked balances to today + `days`. With adjustments, it is a what-if. */
export function project(view: HouseholdView, days: number, adjustments?: Adjustments): Projection {
  const basis = basisOf(view);
  const { methodOf } = backTestOf(view);
  const dates = Array.from({ length: days + 1 }, (_, index) => addDays(view.today, index));
  const end = addDays(view.today, days);
  const { events, runs } = simulate(basis, scheduledEvents(basis, end), end, methodOf, adjustments);

  const accounts = [...basis.accounts].map(([account, own]): AccountPath => {
    const run = runs.get(account) as Run;
    const bridged = daysBetween(own.start, view.today);
    const daily = (totals: number[]) =>
      dates.map((_, day) => (totals[bridged + day] as number) - (totals[bridged + day - 1] ?? 0));
    const owed = basis.cards.find((card) => card.account === account)?.owedMinor;
    const opening = typeof owed === "number" ? 0 - owed : own.balanceMinor;
    return {
      ...own,
      method: methodOf(account),
      balances: opening === null ? null : dates.map((_, day) => opening + changeAfter(run, bridged + day)),
      everydayFlows: daily(run.everyday),
      irregularFlows: daily(run.irregular),
    };
  });
  return { dates, events, accounts, cards: basis.cards, tooOld: basis.tooOld };
}
