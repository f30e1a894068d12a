import { type Minor, toMajor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { plural } from "../../../base/text/words.ts";
import type { AlertKind, AlertSeverity } from "../../../home/database/alert-kinds.ts";
import { KIND_LABELS, rankOf } from "../kinds.ts";

// A message is built from our own words and from numbers. No text of the household's reaches this file, so none leaks.

/** All that a message may know of an alert. */
export interface Bare {
  kind: AlertKind;
  severity: AlertSeverity;
  amountMinor: Minor | null;
  currency: Currency | null;
}

/** What a channel is given. */
export interface Message {
  purpose: "alerts" | "summary" | "test";
  text: string;
  severity: AlertSeverity;
  /** The same facts for a program. */
  count?: number;
  alerts?: { kind: AlertKind; severity: AlertSeverity; amount?: number; currency?: Currency }[];
}

export const TITLE = "Household Coach";

// ntfy turns a long message into an attachment, and a phone shows a few lines.
const MOST_LINES = 10;

export const TEST_MESSAGE: Message = {
  purpose: "test",
  severity: "medium",
  text: "This is a test. Alerts will arrive here.",
};

export const SUMMARY_TEASER: Message = {
  purpose: "summary",
  severity: "low",
  text: "Your weekly summary is ready. Open the app to read it.",
};

/** One message for some alerts, gravest first. */
export function messageFor(alerts: readonly Bare[], detail: "counts" | "kinds"): Message {
  const count = alerts.length;
  const urgent = alerts.filter(({ severity }) => severity === "high").length;
  const severity = alerts.reduce<AlertSeverity>(
    (worst, each) => (rankOf(each.severity) > rankOf(worst) ? each.severity : worst),
    "low",
  );
  const lead = `${plural(count, "new alert")}${urgent > 0 ? ` (${urgent} urgent)` : ""}. Open the app for the details.`;
  if (detail === "counts") return { purpose: "alerts", severity, count, text: lead };

  const told = alerts.map(({ kind, severity, amountMinor, currency }) => {
    const amount = amountMinor && currency && /^[A-Z]{3}$/.test(currency) ? rounded(toMajor(amountMinor, currency)) : 0;
    return { kind, severity, ...(amount > 0 && { amount, currency: currency as Currency }) };
  });
  const lines = told.slice(0, MOST_LINES).map(({ kind, severity, amount, currency }) => {
    return `${KIND_LABELS[kind]} (${severity})${amount ? `: about ${amount.toLocaleString("en")} ${currency}` : ""}`;
  });
  const more = count > MOST_LINES ? [`And ${count - MOST_LINES} more.`] : [];
  return { purpose: "alerts", severity, count, alerts: told, text: [lead, ...lines, ...more].join("\n") };
}

// An exact amount could be matched with a payment.
function rounded(major: number): number {
  const step = major >= 1000 ? 100 : 10;
  return Math.round(major / step) * step;
}
