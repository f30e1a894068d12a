import { monthOf } from "../../../base/dates/dates.ts";
import { labelOf } from "../../../base/messages/labels.ts";
import { budgetStatus } from "../../plans/budgets/status.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { wordingOf } from "../wording.ts";

// In its first days, a month's projection is little more than the usual month, and would warn on every 1st.
const FIRST_DAY_AT_RISK = 7;

/** This month's budgets that are spent, or heading that way. */
export const budgetSignals: SignalSource = (view) => {
  if (view.memory.budgets.length === 0) return [];
  const { money, month: monthName } = wordingOf(view);
  const { month, currency, budgets } = budgetStatus(view, monthOf(view.today));
  return budgets.flatMap(({ id, category, status, covered, spent, available, projected }): Signal | [] => {
    const about = { kind: "budget", key: `${id} ${month}`, link: "/plan" } as const;
    const name = labelOf(category ?? id);
    const sofar = `${money(spent, currency)} of ${money(available, currency)} is spent in ${monthName(month)}`;
    if (status === "over") {
      const title = `${name}: ${money(spent - available, currency)} over budget`;
      return { ...about, severity: "high", title, detail: `${sofar}.`, amount: [spent - available, currency] };
    }
    // With days missing, part of the projection stands in for spending that nobody has seen.
    if (status !== "at_risk" || !covered || projected === null) return [];
    if (Number(view.today.slice(8)) < FIRST_DAY_AT_RISK) return [];
    return {
      ...about,
      severity: "medium",
      title: `${name}: heading over budget`,
      detail: `${sofar}, and it should come to about ${money(projected, currency)}.`,
      amount: [projected - available, currency],
    };
  });
};
