import { type Message, message } from "../../../base/messages/message.ts";
import { toMajor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { ALERT_SEVERITIES, type AlertKind, type AlertSeverity } from "../../../home/database/alert-kinds.ts";
import { labelOfKind } from "../kinds.ts";
import type { Alert } from "../lifecycle.ts";
import { joined } from "../wording.ts";

// A message is built from our own words and from numbers. No text of the household's reaches this file, so none leaks.

/** The only fields of an alert that a channel's message may use. */
type Bare = Pick<Alert, "kind" | "severity" | "amountMinor" | "currency">;

/** What a channel is given. */
export interface Post {
  purpose: "alerts" | "summary" | "test";
  text: Message;
  severity: AlertSeverity;
  /** The same facts for a program. */
  count?: number;
  alerts?: { kind: AlertKind; severity: AlertSeverity; amount?: number; currency?: Currency }[];
}

export const TITLE = "Household Coach";

// ntfy turns a long message into an attachment, and a phone shows a few lines.
const MOST_LINES = 10;

export const TEST_MESSAGE: Post = { purpose: "test", severity: "medium", text: message("channel.test") };
export const SUMMARY_TEASER: Post = { purpose: "summary", severity: "low", text: message("channel.summary") };

/** One message for some alerts, gravest first. */
export function messageFor(alerts: readonly Bare[], detail: "counts" | "kinds"): Post {
  const count = alerts.length;
  const urgent = alerts.filter(({ severity }) => severity === "high").length;
  const severity = ALERT_SEVERITIES.findLast((each) => alerts.some(({ severity }) => severity === each)) ?? "low";
  const lead = message("channel.news", { count, urgent });
  if (detail === "counts") return { purpose: "alerts", severity, count, text: lead };

  const told = alerts.map(({ kind, severity, amountMinor, currency }) => {
    const amount = amountMinor && currency && /^[A-Z]{3}$/.test(currency) ? rounded(toMajor(amountMinor, currency)) : 0;
    return { kind, severity, ...(amount > 0 && { amount, currency: currency as Currency }) };
  });
  const lines = told
    .slice(0, MOST_LINES)
    .map(({ kind, severity, amount = 0, currency = "" }) =>
      message("channel.line", { kind: labelOfKind(kind), severity, amount, currency }),
    );
  const more = count > MOST_LINES && message("channel.more", { count: count - MOST_LINES });
  return { purpose: "alerts", severity, count, alerts: told, text: joined([lead, ...lines, more], "\n") };
}

// An exact amount could be matched with a payment.
function rounded(major: number): number {
  const step = major >= 1000 ? 100 : 10;
  return Math.round(major / step) * step;
}
