import { z } from "zod";
import { alternativesFor } from "../../../analysis/subscriptions/alternatives.ts";
import { auditOf, type Finding, SIGNALS } from "../../../analysis/subscriptions/audit.ts";
import { SUBSCRIPTION_GROUPS } from "../../../analysis/subscriptions/groups.ts";
import { activeSubscriptions, costsOf } from "../../../analysis/subscriptions/inventory.ts";
import { CAVEATS } from "../../../analysis/subscriptions/wording.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { defineTool } from "../../define-tool.ts";
import * as field from "../../fields.ts";
import { recurringWarnings } from "../../parts/recurring-warnings.ts";
import { warningList } from "../../warnings.ts";
import { cost, nextSteps, offer, offerLine, stepsToTake } from "./parts.ts";

const named = z.object({ ref: field.subscriptionRef, name: field.merchantName });

const candidate = named.extend({
  group: z.enum(SUBSCRIPTION_GROUPS),
  currency: field.currencyCode,
  yearly_cost: field.amount,
  signals: z.array(z.enum(SIGNALS)).describe("still_charged: cancelled or switched, and debited since"),
  yearly_saving: z.object({ low: field.amount, high: field.amount }).describe("An estimate, not a quote"),
  yearly_price_increase: field.amount.optional().describe("From the changes of the last 12 months"),
  overlaps_with: z.array(named),
  duplicate_of: z.array(named),
  wants_to_keep: z.literal(true).optional().describe("The household marked it keep: true"),
  best_alternative: offer.optional(),
});

export const subscriptionAudit = defineTool({
  name: "subscription_audit",
  title: "Subscription audit",
  description:
    "Which subscriptions and contracts are worth a review: duplicates, overlaps, price rises and unused ones, ranked by " +
    "the top of an estimated yearly saving. The ranges are not quotes. Suggest a review, never a cancellation.",
  input: z.strictObject({ limit: z.int().min(1).max(100).default(10).describe("The most candidates to list") }),
  output: z.object({
    totals: z.array(cost),
    groups: z.array(cost.extend({ group: z.enum(SUBSCRIPTION_GROUPS) })),
    candidate_count: z.int(),
    candidates: z.array(candidate),
    usage_questions: z
      .array(z.object({ series: field.findingId("rec"), name: field.merchantName }))
      .describe("Usage is unknown: ask, or pass these to questions_propose"),
    caveat: field.wording,
    next_steps: nextSteps,
    warnings: warningList,
  }),
  run(household, { limit }) {
    const [active, findings] = [activeSubscriptions(household), auditOf(household)];
    const candidates = findings.filter(({ highMinor }) => highMinor > 0);
    return {
      totals: costsOf(active),
      groups: SUBSCRIPTION_GROUPS.flatMap((group) =>
        costsOf(active.filter((row) => row.group === group)).map((each) => ({ ...each, group })),
      ),
      candidate_count: candidates.length,
      candidates: candidates.slice(0, limit).map((finding) => candidateOf(household, finding)),
      usage_questions: findings
        .filter(({ signals }) => signals.includes("usage_unknown"))
        .flatMap(({ subscription: { series, name } }) => series.slice(0, 1).map(({ id }) => ({ series: id, name }))),
      caveat: CAVEATS.audit,
      next_steps: stepsToTake(household),
      warnings: recurringWarnings(household, {}),
    };
  },
});

function candidateOf(view: HouseholdView, { subscription, ...finding }: Finding): z.infer<typeof candidate> {
  const { best } = alternativesFor(view, subscription);
  return {
    ...subscription,
    yearly_cost: subscription.yearlyMinor ?? 0,
    signals: finding.signals,
    yearly_saving: { low: finding.lowMinor, high: finding.highMinor },
    yearly_price_increase: finding.riseMinor || undefined,
    overlaps_with: finding.overlaps,
    duplicate_of: finding.duplicates,
    wants_to_keep: subscription.contract?.keep === true || undefined,
    best_alternative: best ? offerLine(best) : undefined,
  };
}
