import { addDays, daysBetween, type IsoDate } from "../../../base/dates/dates.ts";
import type { Contract } from "../../../home/memory/schemas/contract.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { contractEvents } from "../../forecast/calendar/contracts.ts";
import { cancellationTermsOf } from "../../subscriptions/cancellation/terms.ts";
import { activeSubscriptions, type Subscription, subscriptionsOf } from "../../subscriptions/inventory.ts";
import { contradictedDecisions, decisionsOf } from "../../subscriptions/tracker.ts";
import { endsPayments } from "../../subscriptions/verify.ts";
import type { SignalSource } from "../signal.ts";
import { linkTo, wordingOf } from "../wording.ts";

const PAGE = "/subscriptions";
const NOTICE_DAYS = { medium: 30, high: 7 };

/** Services that are paid for and, by the user's own word, not used. */
export const unusedSubscriptions: SignalSource = (view) => {
  const { money, day } = wordingOf(view);
  return activeSubscriptions(view)
    .filter((subscription) => subscription.usageSignal && !isSettled(view, subscription))
    .map(({ ref, name, usage, usageSignal, yearlyMinor, currency }) => {
      const use = usageSignal === "unused_60_days" && usage?.lastUsed;
      return {
        kind: "unused_subscription",
        key: ref,
        severity: "medium",
        title: use ? `${name} has not been used since ${day(use)}` : `${name} is paid for and never used`,
        detail: `It costs ${money(yearlyMinor ?? 0, currency)} a year.`,
        amount: [yearlyMinor ?? 0, currency],
        link: PAGE,
      };
    });
};

/** Contracts that go on for another term unless notice is given within a month. */
export const noticeDeadlines: SignalSource = (view) =>
  subscriptionsOf(view).flatMap((subscription) => {
    const { contract, status, yearlyMinor, currency } = subscription;
    if (!contract || status === "ended" || isLeft(view, subscription)) return [];
    const deadline = deadlineOf(view, contract);
    const daysLeft = deadline ? daysBetween(view.today, deadline) : -1;
    if (!deadline || daysLeft < 0 || daysLeft > NOTICE_DAYS.medium) return [];
    const { money, day } = wordingOf(view);
    const urgency = daysLeft <= NOTICE_DAYS.high ? "high" : "medium";
    return {
      kind: "contract_notice",
      key: `${contract.id} ${deadline}`,
      severity: contract.keep === true ? "low" : urgency,
      title: `${day(deadline)} is the last day to give notice to ${contract.provider ?? subscription.name}`,
      detail: `After that it renews${yearlyMinor ? `, at ${money(yearlyMinor, currency)} a year` : ""}.`,
      amount: yearlyMinor ? [yearlyMinor, currency] : undefined,
      link: PAGE,
    };
  });

// The law's answer where it binds the household until a renewal, else the calendar's, from the contract's own notice.
function deadlineOf(view: HouseholdView, contract: Contract): IsoDate | undefined {
  const { canCancelNow, noticeDeadline, freeFrom } = cancellationTermsOf(view, { contract });
  if (canCancelNow === false && noticeDeadline && !freeFrom) return noticeDeadline;
  const events = contractEvents(view, {}, { from: view.today, to: addDays(view.today, NOTICE_DAYS.medium) });
  return events.find(({ kind, about }) => kind === "notice_deadline" && about.contract === contract.id)?.date;
}

/** Decisions that the bank belies. */
export const contradictions: SignalSource = (view) =>
  contradictedDecisions(view).flatMap(({ id, subject, reason, evidence, effectiveOn, afterMinor, currency }) => {
    const debit = evidence.at(-1);
    if (!debit) return [];
    const { money, day } = wordingOf(view);
    const name = subject?.subscription.name ?? debit.merchant.name;
    const taken = `${money(-debit.amountMinor, debit.currency)} was taken on ${day(debit.date)}`;
    const isEnded = reason === "still_charged";
    return {
      kind: "decision_contradicted",
      key: String(id),
      severity: "high",
      title: isEnded ? `${name} is still charging you` : `${name} is not charging the agreed price`,
      detail: isEnded
        ? `It was to end on ${day(effectiveOn)}, and ${taken}.`
        : `It was to cost ${money(afterMinor, currency)} a month from ${day(effectiveOn)}, and ${taken}.`,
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
