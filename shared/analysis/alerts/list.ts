import { compareText } from "../../base/collections/group.ts";
import { toMajor } from "../../base/money/amount.ts";
import type { Services } from "../../view/household/load.ts";
import { labelOfKind } from "./kinds.ts";
import { type Alert, isOpen } from "./lifecycle.ts";
import { refreshAlerts } from "./refresh.ts";
import { storedMessage } from "./wording.ts";

export type AlertLine = ReturnType<typeof lineOf>;

/** The alerts as they stand now: those that ask for attention, those that the user set aside, and those that are over. */
export async function listAlerts(services: Services) {
  const { alerts, problems } = await refreshAlerts(services);
  const past = alerts.filter(({ resolvedOn }) => resolvedOn);
  return {
    open: alerts.filter(isOpen).map(lineOf),
    set_aside: alerts.filter((alert) => !alert.resolvedOn && !isOpen(alert)).map(lineOf),
    past: past.sort((a, b) => compareText(b.resolvedOn ?? "", a.resolvedOn ?? "")).map(lineOf),
    problems,
  };
}

/** An alert as the owner reads it. */
export function lineOf(alert: Alert) {
  const { id, kind, severity, state, title, detail, said, link, amountMinor, currency } = alert;
  return {
    id,
    kind,
    kind_label: labelOfKind(kind),
    severity,
    state,
    title: storedMessage(title, "title", said),
    detail: storedMessage(detail, "detail", said),
    amount: amountMinor !== null && currency ? toMajor(amountMinor, currency) : null,
    currency,
    link,
    raised_on: alert.raisedOn,
    snoozed_until: alert.snoozedUntil,
    resolved_on: alert.resolvedOn,
  };
}
