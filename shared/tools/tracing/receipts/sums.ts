import { type Message, message } from "../../../base/messages/message.ts";
import { formatMajor } from "../../../base/money/amount.ts";
import type { Quantity } from "../facts.ts";

/** A number of a sum, with its unit if a tool gave it. */
export function numberWords(value: number, unit?: Pick<Quantity, "kind" | "currency">): string {
  if (unit?.currency) return formatMajor(value, unit.currency, "en");
  return value.toLocaleString("en") + (unit?.kind === "percent" ? "%" : "");
}

const SIGNS: Record<string, string> = { sum: " + ", average: " + ", difference: " − ", product: " × ", ratio: " ÷ " };

/** A calculation written out: "Worked out as $80.10 + $20.00". */
export function sumWords(operation: string, numbers: string[], { from = "unknown", to = "" }): Message {
  const [a = "", b = ""] = numbers;
  if (operation === "percent_of" || operation === "percent_change" || operation === "per_period")
    return message(`receipt.${operation}`, { a, b, from, to });
  const sum = numbers.join(SIGNS[operation] ?? ", ");
  return message("receipt.sum", { sum: operation === "average" ? `(${sum}) ÷ ${numbers.length}` : sum });
}
