import { z } from "zod";
import { decisionsOf, type TrackedDecision } from "../../../analysis/subscriptions/tracker.ts";
import { STEPS } from "../../../analysis/subscriptions/wording.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { defineTool } from "../../define-tool.ts";
import * as field from "../../fields.ts";
import { recurringWarnings } from "../../parts/recurring-warnings.ts";
import { warningList } from "../../warnings.ts";
import { decision, decisionLine, nextSteps } from "./parts.ts";

export const savingsTracker = defineTool({
  name: "savings_tracker",
  title: "Savings from decisions",
  description:
    "The decisions on subscriptions, each held against the bank's debits, and what the verified ones have saved. " +
    "Tell the user first of any that is contradicted: it is still being charged.",
  input: z.strictObject({}),
  output: z.object({
    totals: z.array(
      z.object({
        currency: field.currencyCode,
        realised_saving: field.amount.describe("Verified decisions, in whole months up to the latest statement"),
        verified_monthly_saving: field.amount,
        pending_monthly_saving: field.amount.describe("Expected, and not yet seen at the bank"),
      }),
    ),
    decisions: z.array(decision).describe("Confirmed by the user"),
    proposed: z.array(decision).describe("In no total"),
    next_steps: nextSteps,
    warnings: warningList,
  }),
  run(household) {
    const confirmed = decisionsOf(household).filter(({ state }) => state === "confirmed");
    const proposed = decisionsOf(household).filter(({ state }) => state === "proposed");
    return {
      totals: [...groupBy(confirmed, ({ currency }) => currency)].map(([currency, own]) => ({
        currency,
        realised_saving: sumBy(own, ({ realisedMinor }) => realisedMinor),
        verified_monthly_saving: monthlySavingOf(own, "verified"),
        pending_monthly_saving: monthlySavingOf(own, "pending"),
      })),
      decisions: confirmed.map(decisionLine),
      proposed: proposed.map(decisionLine),
      next_steps: [
        ...(confirmed.length === 0 ? [STEPS.no_decisions] : []),
        ...(proposed.length > 0 ? [STEPS.confirm] : []),
      ],
      warnings: recurringWarnings(household, {}),
    };
  },
});

function monthlySavingOf(decisions: TrackedDecision[], verdict: TrackedDecision["verdict"]): number {
  return sumBy(decisions, (each) => (each.verdict === verdict && !each.superseded ? each.monthlySavingMinor : 0));
}
