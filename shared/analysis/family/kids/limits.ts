import { isUnder } from "../../../base/categories/tree.ts";
import { median } from "../../../base/collections/statistics.ts";
import { addDays, monthOf, monthsAfter, weekdayOf } from "../../../base/dates/dates.ts";
import { type Period, periodOfMonth } from "../../../base/dates/periods.ts";
import { fromMajor, percentOf } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { summariseFlows } from "../../scope/flows.ts";
import { entriesIn, isBooked } from "../../scope/scope.ts";

const AT_RISK_SHARE = 0.8;
const UNUSUAL = { days: 7, leastSize: 15, timesMedian: 4, leastHistory: 8, historyMonths: 6 };

/** How far a child is into each of their budgets, this week (from Monday) or this month. */
export function kidBudgetsOf(view: HouseholdView, member: string, currency: Currency) {
  const monday = addDays(view.today, 1 - weekdayOf(view.today));
  const periods = { weekly: { from: monday, to: addDays(monday, 6) }, monthly: periodOfMonth(monthOf(view.today)) };
  return (view.memory.household?.kid_budgets ?? [])
    .filter((budget) => budget.member === member)
    .map((budget) => {
      const category = budget.category ?? budget.group ?? null;
      const period = periods[budget.period];
      const entries = spendingOf(view, member, currency, period).filter(
        (entry) => category === null || isUnder(entry.category, category),
      );
      const [limit, spent] = [fromMajor(budget.limit, currency), summariseFlows(entries).spending];
      return {
        id: budget.id,
        category,
        period,
        limit,
        spent,
        left: limit - spent,
        used_pct: percentOf(spent, limit),
        status: statusOf(spent, limit),
      };
    });
}

/** A child's payments of the last week that are far above their usual ones. */
export function unusualPaymentsOf(view: HouseholdView, member: string, currency: Currency): Entry[] {
  const { today } = view;
  const from = monthsAfter(today, -UNUSUAL.historyMonths);
  const payments = spendingOf(view, member, currency, { from, to: today }).filter(({ amountMinor }) => amountMinor < 0);
  if (payments.length < UNUSUAL.leastHistory) return [];
  const usual = median(payments.map(({ amountMinor }) => -amountMinor)) ?? 0;
  const least = Math.max(scaledThreshold(UNUSUAL.leastSize, currency), UNUSUAL.timesMedian * usual);
  return payments.filter(({ date, amountMinor }) => date > addDays(today, -UNUSUAL.days) && -amountMinor >= least);
}

function spendingOf(view: HouseholdView, member: string, currency: Currency, period: Period): Entry[] {
  return entriesIn(view, { member }, period).filter(
    (entry) => isBooked(entry) && entry.flow === "spending" && entry.currency === currency,
  );
}

function statusOf(spent: number, limit: number): "ok" | "at_risk" | "over" {
  if (spent > limit) return "over";
  return spent >= limit * AT_RISK_SHARE ? "at_risk" : "ok";
}
