import { UNCATEGORIZED } from "../../../base/categories/tree.ts";
import { monthOf } from "../../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { History } from "../../spending/averages/history.ts";
import { usualByCategory } from "../../spending/averages/usual.ts";
import { canBeBudgeted, envelopesOf } from "./envelope.ts";

const SMALLEST_MEDIAN = 10;

/** A monthly limit for each category, largest first: its median over the latest covered months, rounded. */
export function suggestBudgets(history: History, count: number) {
  const { view, currency } = history;
  const suggestions = usualByCategory(history, { count }).flatMap((usual) => {
    const { category, median, average, amounts, months, lumpy, status } = usual;
    const isWorthOne = median !== null && median >= scaledThreshold(SMALLEST_MEDIAN, currency);
    if (!isWorthOne || category === UNCATEGORIZED || !canBeBudgeted(category)) return [];
    const lowest = Math.min(...amounts);
    const suggested = roundedLimit(median, lowest, currency);
    const existing = envelopesOf(view).find((envelope) => envelope.category === category);
    return {
      category,
      suggested,
      median,
      average,
      lowest,
      highest: Math.max(...amounts),
      months: months.length,
      months_over: amounts.filter((amount) => amount > suggested).length,
      low_confidence: status !== "ok",
      lumpy,
      current: existing && currency === view.settings.currency ? existing.limitIn(monthOf(view.today)) : null,
    };
  });
  return suggestions.sort((a, b) => b.median - a.median);
}

/** To the nearest 5 below 100, 10 below 1,000, else 50; or the like of these in another currency. */
export function roundedLimit(amount: Minor, lowest: Minor, currency: Currency): Minor {
  const like = (major: number) => scaledThreshold(major, currency);
  const largeStep = amount < like(1000) ? 10 : 50;
  const step = like(amount < like(100) ? 5 : largeStep);
  const nearest = roundHalfAway(amount / step) * step;
  // A limit just under a fixed rent would be broken every month.
  return nearest < lowest ? nearest + step : nearest;
}
