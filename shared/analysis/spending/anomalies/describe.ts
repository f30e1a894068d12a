import { type Message, message } from "../../../base/messages/message.ts";
import { money } from "../../../base/money/amount.ts";
import type { Anomaly } from "./anomaly.ts";

/** An anomaly in a sentence. */
export function describeAnomaly({ type, month = "", category, currency, evidence, ...sums }: Anomaly): Message {
  return message(`anomaly.${type}`, {
    month,
    category,
    merchant: evidence[0]?.merchant.name ?? "",
    count: evidence.length,
    amount: money(sums.amountMinor, currency),
    usual: money(sums.usualMinor ?? 0, currency),
    isUsual: Boolean(sums.usualMinor),
  });
}
