import { sumBy } from "../../base/collections/group.ts";
import { addDays } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Transaction } from "./transaction.ts";

// Pay that has stayed longer than this has become savings.
const DAYS_IN_PASSING = 35;

/** Marks the transfers that mostly bring pay on from a savings account, whose `rows` are given oldest first. */
export function markPassedOnPay(rows: readonly Transaction[]): void {
  const pay = rows
    .filter(({ category, amountMinor }) => category === "income.salary" && amountMinor > 0)
    .map(({ date, amountMinor }) => ({ date, left: amountMinor }));
  if (pay.length === 0) return;
  for (const { date, amountMinor, transferWith } of rows) {
    if (amountMinor >= 0 || !transferWith) continue;
    const recent = within(pay, { from: addDays(date, -DAYS_IN_PASSING), to: date });
    let sent = -amountMinor;
    if (2 * sumBy(recent, ({ left }) => left) < sent) continue;
    transferWith.isPayPassedOn = true;
    for (const one of recent) {
      const taken = Math.min(one.left, sent);
      one.left -= taken;
      sent -= taken;
    }
  }
}
