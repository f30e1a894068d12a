import { addDays } from "../../../base/dates/dates.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";
import { activeSubscriptions, type Subscription } from "../../subscriptions/inventory.ts";
import { decisionsOf } from "../../subscriptions/tracker.ts";
import { UNUSED_AFTER_DAYS } from "../../subscriptions/usage.ts";
import { belongsTo } from "../upcoming/belongs.ts";
import type { EventSource } from "./event.ts";

/** The day on which a subscription will have gone unused for 60 days, unless a later use is recorded. */
export const usageReminders: EventSource = (view, scope) =>
  activeSubscriptions(view).flatMap((row) => {
    if (!row.usage?.lastUsed || !isIn(view, scope, row)) return [];
    return { kind: "usage_check", key: row.ref, date: addDays(row.usage.lastUsed, UNUSED_AFTER_DAYS), ...naming(row) };
  });

/** The day on which the statements can settle a confirmed decision. */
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
