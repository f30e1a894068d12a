import { writtenNumber } from "../../shared/ledger/statements/values/written-number.ts";
import { t } from "../messages/text.ts";

/** What a field takes. */
export interface NumberRules {
  min?: number;
  max?: number;
  whole?: boolean;
  /** Three decimals are usual here, as in an exchange rate. */
  fine?: boolean;
  /** How many decimals an amount has, where that is not two. */
  decimals?: number;
}

/** A typed figure as a plain decimal such as "-1234.5", or what is wrong with it. An empty text is an empty decimal. */
export type TypedNumber = { plain: string; problem?: undefined } | { plain?: undefined; problem: string };

/** Reads a figure with a decimal point or comma, grouped or not. `locale` settles only what the figure and the rules leave open. */
export function readNumber(text: string, rules: NumberRules, locale: string): TypedNumber {
  const typed = text.trim();
  if (typed === "") return { plain: "" };
  const number = writtenNumber(typed.replace(/\s*%$/, ""));
  if (!number || number.side)
    return { problem: t("common.number_unreadable", { typed, example: showNumber(rules.whole ? 12 : 12.5, locale) }) };

  const sizes = [...new Set([number.point, number.comma])].filter((size) => size !== null);
  const readings = sizes.map((size) => `${number.sign === "-" ? "-" : ""}${size.replace(/^\./, "0.")}`);
  const [first, second] = readings.filter((reading) => !brokenRule(Number(reading), rules, locale));
  if (first === undefined) return { problem: brokenRule(Number(readings[0]), rules, locale) as string };
  if (second === undefined) return { plain: first };

  // Only a figure such as 1,234 or 1.234 is left.
  const [small, large] = first.includes(".") ? [first, second] : [second, first];
  if (rules.fine && typed.includes(markOf("decimal", locale))) return { plain: small };
  if (!rules.fine && typed.includes(markOf("group", locale))) return { plain: large };
  // A fourth decimal shows that the three are decimals, but an amount has no room for it.
  const spelled = showNumber(Number(small).toFixed(rules.fine ? 4 : (rules.decimals ?? 2)), locale);
  return { problem: t("common.number_ambiguous", { typed, large, small: spelled }) };
}

/** A stored figure as its field shows it: with the local decimal mark, and no grouping. */
export function showNumber(value: number | string, locale: string): string {
  return String(value).replace(".", markOf("decimal", locale));
}

function brokenRule(value: number, { min, max, whole }: NumberRules, locale: string): string | undefined {
  if (whole && !Number.isInteger(value)) return t("common.number_whole");
  if (min !== undefined && value < min) return t("common.number_least", { min: showNumber(min, locale) });
  if (max !== undefined && value > max) return t("common.number_most", { max: showNumber(max, locale) });
  return Math.abs(value) > Number.MAX_SAFE_INTEGER ? t("common.number_large") : undefined;
}

function markOf(type: "decimal" | "group", locale: string): string {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: "latn" }).formatToParts(1234567.8);
  return parts.find((part) => part.type === type)?.value ?? " ";
}
