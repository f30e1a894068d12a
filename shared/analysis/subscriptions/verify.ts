import { addDays, dateOfDay, dayNumber, type IsoDate, laterOf } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { dueAfter, dueAfterPayment } from "../recurring/occurrences.ts";
import { latestOf } from "../recurring/pattern.ts";
import type { Series } from "../recurring/series.ts";
import { coverageOf } from "../scope/coverage.ts";
import { after, months } from "./cancellation/span.ts";
import { type Decision, debitsSince, monthlyAmountOf } from "./debits.ts";
import type { Subject } from "./target.ts";
import type { Verdict, VerdictReason } from "./wording.ts";

const GRACE_DAYS = 5;
const OVERDUE_DAYS = 7;

/** What the bank says of a decision. */
export interface Check {
  verdict: Verdict;
  reason: VerdictReason;
  /** The debits that the verdict rests on. */
  evidence: Transaction[];
  /** When verified: the day from which it saves, and the last day for which that is known. */
  saves?: { from: IsoDate; to: IsoDate };
  /** When pending: the first day on which statements could settle it. */
  checkOn?: IsoDate;
}

/** Whether a decision means that nothing more should be charged. */
export function endsPayments(kind: Decision["decision"]): boolean {
  return kind === "cancelled" || kind === "switched";
}

/** Whether a monthly amount is within 2% of a price. */
export function isAtPrice(amountMinor: Minor, priceMinor: Minor): boolean {
  return Math.abs(amountMinor - priceMinor) * 100 <= priceMinor * 2;
}

/** Checks a decision against the debits. Those from `replacedOn` on are left to the decision that replaced it. */
export function verify(view: HouseholdView, decision: Decision, subject: Subject | null, replacedOn?: IsoDate): Check {
  if (decision.decision === "kept") return { verdict: "not_applicable", reason: "kept", evidence: [] };
  if (!subject) return pending("no_payments_seen");
  const { series, subscription } = subject;
  if (!series && subscription.series.length > 1)
    return { verdict: "ambiguous", reason: "several_series", evidence: [] };
  const debits = debitsSince(view, subject, decision).filter(({ date }) => !replacedOn || date < replacedOn);
  if (endsPayments(decision.decision)) return verifyEnd(view, decision, series, debits);
  return series ? verifyPrice(view, decision, series, debits) : pending("no_payments_seen");
}

function verifyEnd(
  view: HouseholdView,
  { effectiveOn }: Decision,
  series: Series | null,
  debits: Transaction[],
): Check {
  const late = debits.filter(({ date }) => date > addDays(effectiveOn, GRACE_DAYS));
  const booked = late.filter((debit) => !debit.pending);
  if (booked.length > 0) return { verdict: "contradicted", reason: "still_charged", evidence: booked };
  if (!series) return pending("no_payments_seen");
  if (late.length > 0) return { ...pending("debit_pending"), evidence: late };

  // From the payments and the statements alone: that the user marked the series as ended proves nothing.
  const due = dueAfterPayment(series, latestOf(series.payments).date);
  const checkOn = laterOf(addDays(due, OVERDUE_DAYS + 1), effectiveOn);
  if (series.knownUntil < checkOn) return waiting(view, checkOn);
  const gaps = coverageOf(view).get(series.account)?.gaps ?? [];
  if (gaps.some(({ from, to }) => from <= checkOn && to >= due)) return pending("statements_missing", checkOn);

  const lastInGrace = debits.at(-1)?.date;
  const from = lastInGrace ? after(lastInGrace, months(1)) : effectiveOn;
  return { verdict: "verified", reason: "no_longer_charged", evidence: [], saves: { from, to: series.knownUntil } };
}

function verifyPrice(view: HouseholdView, decision: Decision, series: Series, debits: Transaction[]): Check {
  const { effectiveOn, afterMinor } = decision;
  const latest = debits.findLast((debit) => !debit.pending);
  if (!latest) {
    const checkOn = dateOfDay(dueAfter(series, dayNumber(effectiveOn) - 1));
    return series.knownUntil < checkOn ? waiting(view, checkOn) : pending("awaiting_payment", checkOn);
  }
  const evidence = [latest];
  if (!isAtPrice(monthlyAmountOf(latest, series), afterMinor)) {
    return { verdict: "contradicted", reason: "other_amount", evidence };
  }
  return { verdict: "verified", reason: "new_price", evidence, saves: { from: effectiveOn, to: series.knownUntil } };
}

function waiting({ today }: HouseholdView, checkOn: IsoDate): Check {
  return pending(checkOn <= today ? "statements_missing" : "awaiting_payment", checkOn);
}

function pending(reason: VerdictReason, checkOn?: IsoDate): Check {
  return { verdict: "pending", reason, evidence: [], checkOn };
}
