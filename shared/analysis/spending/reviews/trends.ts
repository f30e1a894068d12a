import { oncePer } from "../../../base/collections/memoize.ts";
import { addMonths, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import { percentOf } from "../../../base/money/amount.ts";
import { accountsMissing } from "../../scope/coverage.ts";
import { type History, hasStatement } from "../averages/history.ts";
import type { Sheet } from "../averages/sheet.ts";
import { comparableTo } from "./payments.ts";

/** Spending month by month, each against the one before. The month in progress is set against the same days. */
export function spendingTrend(history: History, months: IsoMonth[]) {
  return months
    .filter((month) => hasStatement(history, month))
    .map((month) => ({
      month,
      complete: history.covers(month),
      total: history.sheet(month).flows.spending,
      transaction_count: paymentCount(history.sheet(month)),
      against_previous: againstPrevious(history, month),
    }));
}

function againstPrevious(history: History, month: IsoMonth) {
  const { view, accounts } = history;
  const previous = addMonths(month, -1);
  const isKnown = month <= monthOf(view.today) && accountsMissing(view, accounts, periodOfMonth(month)).length === 0;
  if (!isKnown || !history.covers(previous)) return null;
  const { past, upToDay } = comparableTo(history, month);
  const total = past.sheet(previous).flows.spending;
  const delta = past.sheet(month).flows.spending - total;
  return { total, up_to_day: upToDay, delta, change_pct: percentOf(delta, total) };
}

const paymentCount = oncePer(
  ({ entries }: Sheet) => new Set(entries.filter(({ flow }) => flow === "spending").map((one) => one.transaction)).size,
);
