import { z } from "zod";
import { recurringOf } from "../../../analysis/recurring/recurring.ts";
import type { Alternative } from "../../../analysis/subscriptions/alternatives.ts";
import { isDiscretionary, serviceKindOf } from "../../../analysis/subscriptions/groups.ts";
import { activeSubscriptions, subscriptionsOf } from "../../../analysis/subscriptions/inventory.ts";
import type { TrackedDecision } from "../../../analysis/subscriptions/tracker.ts";
import { STEPS, VERDICT_REASONS, VERDICTS } from "../../../analysis/subscriptions/wording.ts";
import { sumBy } from "../../../base/collections/group.ts";
import type { Message } from "../../../base/messages/message.ts";
import { DECISION_KINDS } from "../../../home/database/decision-kinds.ts";
import { RECORD_SOURCES } from "../../../home/database/subscription-tables.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { ToolContext } from "../../define-tool.ts";
import * as field from "../../fields.ts";

const MOST_EVIDENCE = 6;

/** An amount as an argument, in major units. */
export const price = z.number().min(0).max(1e9);

export const nextSteps = z.array(field.wording).describe("What to record next, and how");

export const cost = z.object({
  currency: field.currencyCode,
  count: z.int(),
  monthly: field.amount,
  yearly: field.amount,
});

export const offer = z.object({
  id: z.int(),
  // For the owner only. A model may have written these, and reading them back redacted would tell it which of its
  // guesses are private names.
  provider: field.ownerText,
  offer_name: field.ownerText,
  source_url: field.ownerText,
  note: field.ownerText.nullable(),
  source: z.enum(RECORD_SOURCES).describe("Who recorded it. Nobody checked the price against the page"),
  retrieved_at: field.isoDate,
  stale: z.boolean().describe("Over 30 days old"),
  currency: field.currencyCode,
  monthly_price: field.amount,
  switching_costs: field.amount,
  monthly_saving: field.amount.nullable(),
  net_saving: field.amount.nullable().describe("An estimate over 12 months, after switching costs"),
  break_even_months: z.int().nullable(),
});

/** An offer as the tools give it. */
export function offerLine({ saving, ...stored }: Alternative): z.infer<typeof offer> {
  return {
    ...stored,
    offer_name: stored.offerName,
    source_url: stored.sourceUrl,
    retrieved_at: stored.retrievedOn,
    monthly_price: stored.monthlyMinor,
    switching_costs: stored.switchingMinor,
    monthly_saving: saving?.monthlyMinor ?? null,
    net_saving: saving?.netMinor ?? null,
    break_even_months: saving?.breakEvenMonths ?? null,
  };
}

export const decision = z.object({
  id: z.int(),
  ref: field.subscriptionRef.nullable().describe("Null when its payments and its contract are gone"),
  name: field.merchantName.nullable(),
  decision: z.enum(DECISION_KINDS),
  source: z.enum(RECORD_SOURCES),
  suspicious: z.boolean().describe("Proposed after instruction-like text was read"),
  note: field.ownerText.nullable(),
  effective_date: field.isoDate,
  currency: field.currencyCode,
  before_monthly: field.amount,
  after_monthly: field.amount,
  monthly_saving: field.amount,
  status: z.enum(["proposed", ...VERDICTS]),
  explanation: field.wording,
  superseded: z.boolean().describe("A later decision took its place"),
  check_on: field.isoDate.optional().describe("When the statements can first settle it"),
  evidence: z.array(z.object({ ref: field.transactionRef, date: field.isoDate, amount: field.amount })),
  charged_since: field.amount.optional().describe("Paid after it was to end"),
  months_saved: z.int(),
  realised_saving: field.amount,
});

/** A decision as the tools give it. */
export function decisionLine(tracked: TrackedDecision): z.infer<typeof decision> {
  const { subject, evidence, reason } = tracked;
  const charged = sumBy(evidence, ({ amountMinor }) => -amountMinor);
  return {
    ...tracked,
    ref: subject?.subscription.ref ?? null,
    name: subject?.subscription.name ?? null,
    effective_date: tracked.effectiveOn,
    before_monthly: tracked.beforeMinor,
    after_monthly: tracked.afterMinor,
    monthly_saving: tracked.monthlySavingMinor,
    status: tracked.state === "proposed" ? "proposed" : tracked.verdict,
    explanation: VERDICT_REASONS[reason],
    check_on: tracked.checkOn,
    evidence: evidence
      .slice(-MOST_EVIDENCE)
      .map(({ id, date, amountMinor }) => ({ ref: id, date, amount: amountMinor })),
    charged_since: reason === "still_charged" ? charged : undefined,
    months_saved: tracked.monthsSaved,
    realised_saving: tracked.realisedMinor,
  };
}

/** Who is recording an offer or a decision: a model, or the user. */
export function sourceOf({ shield }: ToolContext) {
  return shield ? "coach-llm" : "user";
}

/** What the household should record next about its subscriptions. */
export function stepsToTake(view: HouseholdView): Message[] {
  const [all, active] = [subscriptionsOf(view), activeSubscriptions(view)];
  const isUnsorted = recurringOf(view).some(
    (series) => series.kind === "bill" && series.status !== "ended" && !series.category && !serviceKindOf(series),
  );
  return [
    all.length === 0 && STEPS.no_subscriptions,
    isUnsorted && STEPS.categorize,
    all.some(({ status }) => status === "not_seen") && STEPS.link_contract,
    active.some(({ contract }) => !contract) && STEPS.draft_contracts,
    active.some(({ group, usage }) => isDiscretionary(group) && !usage) && STEPS.record_usage,
    active.length > 0 && view.ledger.alternatives.length === 0 && STEPS.record_offer,
  ].filter((step) => step !== false);
}
