import { labelOf } from "../../../base/messages/labels.ts";
import { formatMinor } from "../../../base/money/amount.ts";
import type { Anomaly } from "./anomaly.ts";

const PLAIN = {
  money: (minor: number, currency: string) => formatMinor(minor, currency),
  month: (month: string) => month,
};

/** An anomaly in a sentence, for the owner: it names the merchant. */
export function describeAnomaly(anomaly: Anomaly, wording = PLAIN): string {
  const { type, month, category, currency, evidence } = anomaly;
  const [amount, usual] = [anomaly.amountMinor, anomaly.usualMinor ?? 0].map((minor) => wording.money(minor, currency));
  const merchant = evidence[0]?.merchant.name;
  switch (type) {
    case "category_spike":
      return `${labelOf(category)} came to ${amount} in ${wording.month(month ?? "")}, against ${anomaly.usualMinor ? usual : "nothing"} in a typical month.`;
    case "duplicate_charge":
      return `${merchant} charged ${amount} ${evidence.length === 2 ? "twice" : `${evidence.length} times`} within three days.`;
    case "new_merchant":
      return `${amount} went to ${merchant}, a new merchant.`;
    case "large_transaction":
      return `${amount} went to ${merchant}; a typical payment in ${labelOf(category)} is ${usual}.`;
    case "large_for_merchant":
      return `${amount} went to ${merchant}, where a typical payment is ${usual}.`;
    case "rapid_repeat":
      return `${merchant} charged ${evidence.length} times in two days, ${amount} in all.`;
  }
}
