import { monthOf } from "../../../base/dates/dates.ts";
import { money } from "../../../base/money/amount.ts";
import { budgetStatus } from "../../plans/budgets/status.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { says } from "../signal.ts";

// In its first days, a month's projection is little more than the usual month, and would warn on every 1st.
const FIRST_DAY_AT_RISK = 7;

/** This month's budgets that are spent, or heading that way. */
export const budgetSignals: SignalSource = (view) => {
  if (view.memory.budgets.length === 0) return [];
  const { month, currency, budgets } = budgetStatus(view, monthOf(view.today));
  return budgets.flatMap(({ id, category, status, covered, spent, available, projected }): Signal | [] => {
    const about = { kind: "budget", key: `${id} ${month}`, link: "/plan" } as const;
    const sums = { spent: money(spent, currency), available: money(available, currency) };
    const facts = { ...sums, category: category ?? id, month };
    if (status === "over") {
      const words = says("over_budget", { ...facts, excess: money(spent - available, currency) });
      return { ...about, severity: "high", ...words, amount: [spent - available, currency] };
    }
    // With days missing, part of the projection stands in for spending that nobody has seen.
    if (status !== "at_risk" || !covered || projected === null) return [];
    if (Number(view.today.slice(8)) < FIRST_DAY_AT_RISK) return [];
    const words = says("budget_at_risk", { ...facts, projected: money(projected, currency) });
    return { ...about, severity: "medium", ...words, amount: [projected - available, currency] };
  });
};
