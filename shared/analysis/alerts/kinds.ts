import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { ALERT_SEVERITIES, type AlertKind, type AlertSeverity } from "../../home/database/alert-kinds.ts";

/** The name of a kind of alert. */
export function labelOfKind(kind: AlertKind): Message {
  return message(`alert_kind.${kind}`);
}

/** The kinds that no channel is ever told of, not even by a count. */
export const IN_APP_ONLY: readonly AlertKind[] = ["kid_budget"];

/** 0 for low to 2 for high. */
export function rankOf(severity: AlertSeverity): number {
  return ALERT_SEVERITIES.indexOf(severity);
}
