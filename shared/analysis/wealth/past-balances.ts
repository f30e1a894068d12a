import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { countWhile } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { coverageOf } from "../scope/coverage.ts";

// Statements seem to start at their first row, and a balance is often typed some days after their last.
const SLACK_DAYS = { before: 5, after: 31 };

/** An account's balance at the end of a past day, from a stated one and the rows between. Null if none reaches it. */
export function balanceOn(view: HouseholdView, account: Account, date: IsoDate): Minor | null {
  const stated = view.ledger.balances.filter(({ accountId }) => accountId === account.id);
  const before = stated.findLast((balance) => balance.date <= date);
  const after = stated.find((balance) => balance.date > date);
  const canGoBack = after && before?.date !== date && areRowsKnown(view, account, date, after.date);
  const anchor = canGoBack ? after : before;
  if (!anchor) return null;
  const totals = runningTotals(view).get(account) ?? [];
  const totalOn = (day: IsoDate) => totals[countWhile(totals, (each) => each.date <= day) - 1]?.total ?? 0;
  return anchor.amountMinor + totalOn(date) - totalOn(anchor.date);
}

function areRowsKnown(view: HouseholdView, account: Account, from: IsoDate, to: IsoDate): boolean {
  const { periods = [], first = null } = coverageOf(view).get(account) ?? {};
  if (account.type === "cash") return first !== null && first <= from;
  return periods.some(
    (known) => addDays(known.from, -SLACK_DAYS.before) <= from && addDays(known.to, SLACK_DAYS.after) >= to,
  );
}

// The sum of each account's booked rows up to each of its days.
const runningTotals = oncePer((view: HouseholdView) => {
  const booked = view.transactions.filter((row) => !row.pending && row.currency === row.account.currency);
  const accounts = [...groupBy(booked, ({ account }) => account)].map(([account, rows]) => {
    const days: { date: IsoDate; total: Minor }[] = [];
    for (const { date, amountMinor } of rows) {
      const last = days.at(-1);
      if (last?.date === date) last.total += amountMinor;
      else days.push({ date, total: (last?.total ?? 0) + amountMinor });
    }
    return [account, days] as const;
  });
  return new Map(accounts);
});
