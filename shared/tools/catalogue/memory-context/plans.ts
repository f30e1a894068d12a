import { z } from "zod";
import { sourceOf } from "../../../analysis/plans/goals/sources.ts";
import { currencyOfItem } from "../../../analysis/scope/manual-totals.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import * as field from "../../fields.ts";
import { accountOf, day, inMinor, text } from "./section.ts";

export const plans = z.object({
  budgets: z.array(
    z.object({
      id: field.itemId("budget"),
      category: field.categoryId.nullish(),
      group: field.categoryGroup.nullish(),
      monthly: field.amount,
      rollover: z.boolean().nullish(),
      owner: field.memberId.nullish(),
      account: field.accountName.optional(),
      note: text,
    }),
  ),
  goals: z.array(
    z.object({
      id: field.itemId("goal"),
      title: text,
      currency: field.currencyCode.optional(),
      target_amount: field.amount,
      target_date: day,
      asset: field.itemId("asset").nullish(),
      account: field.accountName.optional(),
      tag: field.tagName.nullish(),
      monthly_contribution: field.amount.optional(),
      note: text,
    }),
  ),
  events: z.array(
    z.object({
      id: field.itemId("event"),
      title: text,
      status: z.enum(["planned", "ongoing", "done"]).nullish(),
      start: day,
      end: day,
      budget: field.amount.optional(),
      note: text,
      prose: field.longText.optional(),
    }),
  ),
});

/** The memory's budgets, goals and events, as the context shows them. */
export function plansOf(view: HouseholdView): z.infer<typeof plans> {
  const { budgets, goals, events } = view.memory;
  const currency = currencyOfItem(view);
  return {
    budgets: budgets.map((budget) => ({
      ...budget,
      ...inMinor(budget, ["monthly"], currency),
      account: accountOf(view, budget.account),
    })),
    goals: goals.map((goal) => {
      const own = sourceOf(view, goal).currency;
      return {
        ...goal,
        ...inMinor(goal, ["target_amount", "monthly_contribution"], own),
        currency: own === currency ? undefined : own,
        account: accountOf(view, goal.account),
      };
    }),
    events: events.map((event) => ({
      ...event,
      ...inMinor(event, ["budget"], currency),
      prose: event.prose || undefined,
    })),
  };
}
