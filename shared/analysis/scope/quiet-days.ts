import { sumBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import { type Period, within } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import { rowsOn } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";

// Less than the shortest month, so that an account which matters is missed when a whole month of it is.
const MOST_FOR_A_BUSY_ACCOUNT = 27;
const MOST_FOR_A_QUIET_ACCOUNT = 100;
const QUIET = { rowsPerDay: 8 / 30, shareOfMoney: 0.1 };

/** For how many days an account may show no transaction, with no export missing. `periods` are the days imported. */
export function quietDaysOf(view: HouseholdView, account: Account, periods: readonly Period[]): number {
  const rows = rowsOn(view, account);
  const flows = dailyFlows(view);
  const isQuiet =
    rows.length <= daysOf(rows) * QUIET.rowsPerDay &&
    (flows.get(account) ?? 0) < sumBy(flows.values(), (flow) => flow) * QUIET.shareOfMoney;
  if (isQuiet) return MOST_FOR_A_QUIET_ACCOUNT;

  const pauses = periods.flatMap((period) => pausesIn(within(rows, period)));
  if (pauses.length === 0) return 0;
  const longest = pauses.reduce((most, pause) => Math.max(most, pause));
  // One holiday does not make a daily account a quiet one.
  const likely = (sumBy(pauses, (pause) => pause) / pauses.length) * 4;
  return Math.round(Math.min(longest + 3, likely, MOST_FOR_A_BUSY_ACCOUNT));
}

function pausesIn(rows: readonly { date: IsoDate }[]): number[] {
  const days = [...new Set(rows.map(({ date }) => date))];
  return days.slice(1).map((day, at) => daysBetween(days[at] as IsoDate, day));
}

function daysOf(rows: readonly { date: IsoDate }[]): number {
  const [first, last] = [rows[0], rows.at(-1)];
  return Math.max(30, first && last ? daysBetween(first.date, last.date) : 0);
}

/** Each account's spending and income, added up, for an average day. */
const dailyFlows = oncePer((view: HouseholdView) => {
  const totals = new Map<Account, number>();
  for (const { flow, amountMinor, transaction } of view.entries) {
    const { account } = transaction;
    if (flow === "spending" || flow === "income")
      totals.set(account, (totals.get(account) ?? 0) + Math.abs(amountMinor));
  }
  return new Map([...totals].map(([account, total]) => [account, total / daysOf(rowsOn(view, account))]));
});
