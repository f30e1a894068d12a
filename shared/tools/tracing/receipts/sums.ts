import { formatMajor } from "../../../base/money/amount.ts";
import type { Quantity } from "../facts.ts";

/** A number of a sum, with its unit if a tool gave it. */
export function numberWords(value: number, unit?: Pick<Quantity, "kind" | "currency">): string {
  if (unit?.currency) return formatMajor(value, unit.currency, "en");
  return value.toLocaleString("en") + (unit?.kind === "percent" ? "%" : "");
}

/** A calculation written out: "Worked out as $80.10 + $20.00". */
export function sumWords(operation: string, numbers: string[], { from, to }: { from?: string; to?: string }): string {
  const [a, b] = numbers;
  const sums: Record<string, string> = {
    sum: numbers.join(" + "),
    difference: numbers.join(" − "),
    product: numbers.join(" × "),
    ratio: numbers.join(" ÷ "),
    average: `(${numbers.join(" + ")}) ÷ ${numbers.length}`,
    percent_of: `${a} as a percentage of ${b}`,
    percent_change: `the change in percent from ${a} to ${b}`,
    per_period: from && to ? `${a} a ${from}, per ${to}` : `${a} over another period`,
  };
  return `Worked out as ${sums[operation] ?? numbers.join(", ")}`;
}
