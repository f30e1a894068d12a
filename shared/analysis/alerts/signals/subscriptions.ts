import { addDays, daysBetween, type IsoDate } from "../../../base/dates/dates.ts";
import { money } from "../../../base/money/amount.ts";
import type { Contract } from "../../../home/memory/schemas/contract.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { contractEvents } from "../../forecast/calendar/contracts.ts";
import { cancellationTermsOf } from "../../subscriptions/cancellation/terms.ts";
import { activeSubscriptions, type Subscription, subscriptionsOf } from "../../subscriptions/inventory.ts";
import { contradictedDecisions, decisionsOf } from "../../subscriptions/tracker.ts";
import { endsPayments } from "../../subscriptions/verify.ts";
import type { Signal, SignalSource } from "../signal.ts";
import { linkTo, says } from "../signal.ts";

const PAGE = "/subscriptions";
const NOTICE_DAYS = { medium: 30, high: 7 };

/** Services that are paid for and, by the user's own word, not used. */
export const unusedSubscriptions: SignalSource = (view) =>
  activeSubscriptions(view)
    .filter((subscription) => subscription.usageSignal && !isSettled(view, subscription))
    .map(({ ref, name, usage, usageSignal, yearlyMinor, currency }) => {
      const amount: Signal["amount"] = [yearlyMinor ?? 0, currency];
      const use = { wasUsed: usageSignal === "unused_60_days", last: usage?.lastUsed ?? view.today };
      const words = says("unused", { name, ...use, yearly: money(...amount) });
      return { kind: "unused_subscription", key: ref, severity: "medium", ...words, amount, link: PAGE };
    });

/** Contracts that go on for another term unless notice is given within a month. */
export const noticeDeadlines: SignalSource = (view) =>
  subscriptionsOf(view).flatMap((subscription) => {
    const { contract, status, yearlyMinor, currency } = subscription;
    if (!contract || status === "ended" || isLeft(view, subscription)) return [];
    const deadline = deadlineOf(view, contract);
    const daysLeft = deadline ? daysBetween(view.today, deadline) : -1;
    if (!deadline || daysLeft < 0 || daysLeft > NOTICE_DAYS.medium) return [];
    const urgency = daysLeft <= NOTICE_DAYS.high ? "high" : "medium";
    const cost = { isPriced: Boolean(yearlyMinor), yearly: money(yearlyMinor ?? 0, currency) };
    return {
      kind: "contract_notice",
      key: `${contract.id} ${deadline}`,
      severity: contract.keep === true ? "low" : urgency,
      ...says("notice", { deadline, name: contract.provider ?? subscription.name, ...cost }),
      amount: yearlyMinor ? [yearlyMinor, currency] : undefined,
      link: PAGE,
    };
  });

// The legal deadline if the household is bound until a renewal, else the one that the contract's own notice gives.
function deadlineOf(view: HouseholdView, contract: Contract): IsoDate | undefined {
  const { canCancelNow, noticeDeadline, freeFrom } = cancellationTermsOf(view, { contract });
  if (canCancelNow === false && noticeDeadline && !freeFrom) return noticeDeadline;
  const events = contractEvents(view, {}, { from: view.today, to: addDays(view.today, NOTICE_DAYS.medium) });
  return events.find(({ kind, about }) => kind === "notice_deadline" && about.contract === contract.id)?.date;
}

/** Decisions on subscriptions that the bank's debits contradict. */
export const contradictions: SignalSource = (view) =>
  contradictedDecisions(view).flatMap(({ id, subject, reason, evidence, effectiveOn, afterMinor, currency }) => {
    const debit = evidence.at(-1);
    if (!debit) return [];
    const name = subject?.subscription.name ?? debit.merchant.name;
    const sums = { paid: money(-debit.amountMinor, debit.currency), agreed: money(afterMinor, currency) };
    const facts = { name, from: effectiveOn, date: debit.date, ...sums };
    return {
      kind: "decision_contradicted",
      key: String(id),
      severity: "high",
      ...says(reason === "still_charged" ? reason : "other_price", facts),
      amount: [-debit.amountMinor, debit.currency],
      link: linkTo(evidence),
    };
  });

function latestDecisionOn(view: HouseholdView, { ref }: Subscription) {
  return decisionsOf(view).find(({ state, subject }) => state === "confirmed" && subject?.subscription.ref === ref);
}

function isLeft(view: HouseholdView, subscription: Subscription): boolean {
  const latest = latestDecisionOn(view, subscription);
  return latest !== undefined && endsPayments(latest.decision);
}

function isSettled(view: HouseholdView, subscription: Subscription): boolean {
  return isLeft(view, subscription) || latestDecisionOn(view, subscription)?.decision === "kept";
}
