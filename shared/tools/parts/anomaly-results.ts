import { z } from "zod";
import type { Scope } from "../../analysis/scope/scope.ts";
import { ANOMALY_TYPES, type Anomaly, SEVERITIES } from "../../analysis/spending/anomalies/anomaly.ts";
import { describeAnomaly } from "../../analysis/spending/anomalies/describe.ts";
import { FEWEST_MONTHS_BEFORE } from "../../analysis/spending/anomalies/spikes.ts";
import { historiesOf } from "../../analysis/spending/averages/history.ts";
import { monthOf } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import * as field from "../fields.ts";
import { periodWarnings, type Warning, warning } from "../warnings.ts";

const MOST_EVIDENCE = 10;

export const anomalyField = z.object({
  id: field.findingId("anm"),
  type: z.enum(ANOMALY_TYPES),
  severity: z.enum(SEVERITIES),
  date: field.isoDate,
  month: field.isoMonth.optional().describe("A spike's month"),
  category: field.categoryId,
  merchant: field.merchantName.optional(),
  account: field.accountName.optional(),
  currency: field.currencyCode,
  amount: field.amount.describe("The month's spending, the payment, each duplicate, or all the repeats"),
  usual: field.amount.optional().describe("The median that it is measured against"),
  excess: field.amount.describe("The part above the usual, or the surplus charges"),
  count: z.int().optional().describe("How many charges"),
  evidence: z.array(field.transactionRef),
  dismissed: z.boolean().optional(),
  summary: field.ownerText,
});

/** An anomaly as tools give it. */
export function anomalyLine(view: HouseholdView, anomaly: Anomaly): z.infer<typeof anomalyField> {
  const payments = anomaly.month ? [] : anomaly.evidence;
  return {
    ...anomaly,
    merchant: payments[0]?.merchant.name,
    account: payments[0]?.account.name,
    amount: anomaly.amountMinor,
    usual: anomaly.usualMinor,
    excess: anomaly.excessMinor,
    count: payments.length > 1 ? payments.length : undefined,
    evidence: anomaly.evidence.slice(0, MOST_EVIDENCE).map(({ id }) => id),
    dismissed: view.ledger.dismissed.has(anomaly.id) || undefined,
    summary: describeAnomaly(anomaly),
  };
}

/** Warns when the statements are too few, or too incomplete, to show all that is unusual. */
export function anomalyWarnings(view: HouseholdView, scope: Scope, period: Period): Warning[] {
  const [history] = historiesOf(view, scope);
  const covered = history.months.filter((month) => month <= monthOf(period.to) && history.covers(month));
  return [
    ...(covered.length > FEWEST_MONTHS_BEFORE ? [] : [warning("too_young_for_anomalies")]),
    ...periodWarnings(view, scope, period).filter(({ code }) => code === "not_covered"),
  ];
}
