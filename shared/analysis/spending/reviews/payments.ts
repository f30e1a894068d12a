import { type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { History } from "../averages/history.ts";

/** A payment as reviews list it. Spending is positive. */
export function paymentLine({ transaction, date, category, amountMinor }: Entry) {
  const { id, merchant, account } = transaction;
  return { ref: id, date, merchant: merchant.name, account: account.name, category, amount: 0 - amountMinor };
}

/** The past to compare a month with: for the month in progress, the same days of every other. */
export function comparableTo(history: History, month: IsoMonth): { past: History; upToDay?: number } {
  const { today } = history.view;
  if (month !== monthOf(today)) return { past: history };
  const upToDay = Number(today.slice(8));
  return { past: history.upToDay(upToDay), upToDay };
}
