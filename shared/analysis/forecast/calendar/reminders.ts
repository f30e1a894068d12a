import { addDays, earlierOf } from "../../../base/dates/dates.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";
import { subjectsOf } from "../../subscriptions/cancellation/subjects.ts";
import { cancellationTermsOf } from "../../subscriptions/cancellation/terms.ts";
import { activeSubscriptions, type Subscription } from "../../subscriptions/inventory.ts";
import { decisionsOf } from "../../subscriptions/tracker.ts";
import { UNUSED_AFTER_DAYS } from "../../subscriptions/usage.ts";
import { belongsTo } from "../upcoming/belongs.ts";
import type { EventSource } from "./event.ts";

/** The days from which the law lets a contract be cancelled without a fee. */
export const freeExits: EventSource = (view, scope) =>
  subjectsOf(view).flatMap((subject) => {
    const { contract, series, freeFrom, facts } = cancellationTermsOf(view, subject);
    // The end of a commitment and a renewal are events already.
    const isListed = freeFrom === contract?.commitment_end || (contract?.renewal && freeFrom === facts.renewal);
    if (!freeFrom || isListed || series?.status === "ended") return [];
    if (!belongsTo(view, scope, { holder: contract?.holder, account: series?.account.name })) return [];
    const key = contract?.id ?? series?.id ?? "";
    return {
      kind: "free_cancellation",
      key,
      date: freeFrom,
      name: contract?.provider ?? series?.merchant.name ?? key,
      estimate: facts.inferred.includes("start_date"),
      about: contract ? { contract: contract.id } : { series: series?.id, merchant: series?.merchant.name },
    };
  });

/** The day on which a bank link's consent runs out. One that the bank has ended early is due today. */
export const consentExpiries: EventSource = (view, scope) =>
  view.ledger.banks.consents.flatMap(({ id, label, state, consentUntil, accountIds }) => {
    const hasEnded = state === "needs_consent";
    const date = hasEnded ? earlierOf(consentUntil ?? view.today, view.today) : consentUntil;
    const accounts = view.accounts.filter((account) => accountIds.includes(account.id));
    const ties = [{}, ...accounts.map(({ name }) => ({ account: name }))];
    if (!date || !ties.some((tie) => belongsTo(view, scope, tie))) return [];
    const overdue = hasEnded || date < view.today;
    return { kind: "consent_expiry", key: String(id), date, name: label, overdue, about: {} };
  });

/** The day on which a subscription will have gone unused for 60 days, unless a later use is recorded. */
export const usageReminders: EventSource = (view, scope) =>
  activeSubscriptions(view).flatMap((row) => {
    if (!row.usage?.lastUsed || !isIn(view, scope, row)) return [];
    return { kind: "usage_check", key: row.ref, date: addDays(row.usage.lastUsed, UNUSED_AFTER_DAYS), ...naming(row) };
  });

/** The day from which the statements can show whether a decision on a subscription took effect. */
export const decisionReminders: EventSource = (view, scope) =>
  decisionsOf(view).flatMap(({ id, subject, checkOn, superseded }) => {
    if (!subject || !checkOn || superseded || !isIn(view, scope, subject.subscription)) return [];
    const overdue = checkOn < view.today;
    return { kind: "decision_check", key: String(id), date: checkOn, overdue, ...naming(subject.subscription) };
  });

function isIn(view: HouseholdView, scope: Scope, { contract, series }: Subscription): boolean {
  return belongsTo(view, scope, { holder: contract?.holder, account: series[0]?.account.name });
}

function naming({ name, contract, series }: Subscription) {
  return { name, about: { merchant: name, contract: contract?.id, series: series[0]?.id } };
}
