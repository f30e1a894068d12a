import { z } from "zod";
import { nextDateOf } from "../../../analysis/recurring/occurrences.ts";
import { alternativesFor } from "../../../analysis/subscriptions/alternatives.ts";
import { cancellationTermsOf } from "../../../analysis/subscriptions/cancellation/terms.ts";
import { SUBSCRIPTION_GROUPS } from "../../../analysis/subscriptions/groups.ts";
import {
  CONTRACT_STATUSES,
  costsOf,
  perMonth,
  requireSubscription,
  SUBSCRIPTION_STATUSES,
  type Subscription,
  subscriptionsOf,
} from "../../../analysis/subscriptions/inventory.ts";
import { decisionsOf } from "../../../analysis/subscriptions/tracker.ts";
import { USAGE_SIGNALS } from "../../../analysis/subscriptions/usage.ts";
import { compareText } from "../../../base/collections/group.ts";
import { CADENCES } from "../../../base/dates/cadence.ts";
import { USAGE_FREQUENCIES } from "../../../home/memory/schemas/contract.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { defineTool } from "../../define-tool.ts";
import * as field from "../../fields.ts";
import { briefOf, cancellationBrief } from "../../parts/cancellation-results.ts";
import { recurringWarnings } from "../../parts/recurring-warnings.ts";
import { warningList } from "../../warnings.ts";
import { cost, decision, decisionLine, nextSteps, offer, offerLine, stepsToTake } from "./parts.ts";

const MOST_PRICE_STEPS = 4;

const line = z.object({
  ref: field.subscriptionRef,
  name: field.merchantName,
  group: z.enum(SUBSCRIPTION_GROUPS),
  status: z.enum(SUBSCRIPTION_STATUSES).describe("not_seen is a contract that no recurring payment matches"),
  series: z.array(field.findingId("rec")),
  cadence: z.enum(CADENCES).nullable(),
  currency: field.currencyCode,
  monthly_cost: field.amount.nullable(),
  yearly_cost: field.amount.nullable(),
  estimated: z.literal(true).optional().describe("The amount varies"),
  next_charge: field.isoDate.nullable(),
  price_history: z.array(z.object({ date: field.isoDate, before: field.amount, after: field.amount })),
  contract_status: z.enum(CONTRACT_STATUSES).describe("expired: its renewal and commitment dates are past"),
  usage: z
    .object({
      frequency: z.enum(USAGE_FREQUENCIES),
      last_used: field.isoDate.nullable(),
      note: field.freeText.optional(),
      signal: z.enum(USAGE_SIGNALS).nullable(),
    })
    .nullable()
    .describe("As the household recorded it; null if it did not"),
  cancellation: cancellationBrief.optional().describe("Unless it has ended. The cancellability tool says more"),
  alternatives: z.array(offer).describe("Highest net saving first"),
  best_alternative: z.int().optional().describe("The id of the best one that is not stale"),
  last_decision: decision.pick({ id: true, decision: true, effective_date: true, status: true }).optional(),
});

export const subscriptionsInventory = defineTool({
  name: "subscriptions_inventory",
  title: "Subscriptions and contracts",
  description:
    "One row for each subscription, insurance and utility, dearest first: cost, contract, usage as the household " +
    "recorded it, cancellation terms, alternatives and the last decision. No loans, rent, tax or school.",
  input: z.strictObject({
    group: z.enum(SUBSCRIPTION_GROUPS).optional().describe("One group"),
    include_ended: z.boolean().default(false).describe("Also those that are no longer paid"),
    limit: z.int().min(1).max(200).default(50).describe("The most rows to list"),
    ref: field.subscriptionRef.optional().describe("One subscription"),
  }),
  output: z.object({
    count: z.int().describe("Rows that match, listed or not"),
    totals: z.array(cost).describe("Of the active rows that match"),
    subscriptions: z.array(line),
    next_steps: nextSteps,
    warnings: warningList,
  }),
  run(household, { group, include_ended, limit, ref }) {
    const isAsked = (row: Subscription) =>
      (group ?? row.group) === row.group && (include_ended || row.status !== "ended");
    const rows = ref ? [requireSubscription(household, ref)] : subscriptionsOf(household).filter(isAsked);
    return {
      count: rows.length,
      totals: costsOf(rows.filter(({ status }) => status === "active")),
      subscriptions: rows.slice(0, limit).map((row) => lineOf(household, row)),
      next_steps: ref ? [] : stepsToTake(household),
      warnings: recurringWarnings(household, {}),
    };
  },
});

function lineOf(view: HouseholdView, row: Subscription): z.infer<typeof line> {
  const { series, yearlyMinor, usage, contract } = row;
  const { all, best } = alternativesFor(view, row);
  const last = decisionsOf(view).find(({ subject, state }) => subject?.subscription === row && state === "confirmed");
  return {
    ...row,
    series: series.map(({ id }) => id),
    cadence: series[0]?.cadence ?? contract?.billing?.period ?? null,
    monthly_cost: yearlyMinor === null ? null : perMonth(yearlyMinor),
    yearly_cost: yearlyMinor,
    estimated: series.some(({ fixed }) => !fixed) || undefined,
    next_charge: series.flatMap((each) => nextDateOf(each, view.today) ?? []).sort(compareText)[0] ?? null,
    price_history: priceHistoryOf(row),
    contract_status: row.contractStatus,
    usage: usage && { ...usage, last_used: usage.lastUsed, note: usage.note ?? undefined, signal: row.usageSignal },
    cancellation:
      row.status === "ended" ? undefined : briefOf(cancellationTermsOf(view, { contract, series: series[0] })),
    alternatives: all.map(offerLine),
    best_alternative: best?.id,
    last_decision: last && decisionLine(last),
  };
}

function priceHistoryOf({ series }: Subscription) {
  return series
    .flatMap(({ priceSteps }) => priceSteps)
    .map(({ payment, beforeMinor, afterMinor }) => ({ date: payment.date, before: -beforeMinor, after: -afterMinor }))
    .sort((a, b) => compareText(a.date, b.date))
    .slice(-MOST_PRICE_STEPS);
}
