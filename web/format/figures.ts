import { exponentOf, NO_CURRENCY } from "../../shared/base/money/currency.ts";
import { locale } from "./locale.ts";

export interface MoneyStyle {
  /** Shows a plus before money in. */
  signed?: boolean;
  /** Drops the cents, for an estimate. */
  whole?: boolean;
  /** Such as 12K, for a chart's axis. */
  compact?: boolean;
}

// A formatter is slow to make, and a long list asks for thousands.
const formatters = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions): string {
  const key = locale.numbers + JSON.stringify(options);
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(locale.numbers, options);
  formatters.set(key, formatter);
  return formatter.format(value).replace("-", "−");
}

/** An amount in major units, as the household writes it. */
export function money(major: number, currency: string, style?: MoneyStyle): string {
  // A line may break between a sign and a currency symbol, unless a word joiner stands there.
  return plainMoney(major, currency, style).replace(/[−+](?=\p{Sc})/u, "$&\u2060");
}

/** The same for a place that never wraps. It has no unseen character, so it can be copied into a spreadsheet. */
export function plainMoney(major: number, currency: string, { signed, whole, compact }: MoneyStyle = {}): string {
  const digits = whole || compact ? 0 : exponentOf(currency);
  return format(major, {
    ...(currency !== NO_CURRENCY && { style: "currency", currency }),
    ...(compact
      ? { notation: "compact", maximumSignificantDigits: 3 }
      : { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    signDisplay: signed ? "exceptZero" : "negative",
  });
}

/** A count, or any figure that is not money. */
export function number(value: number, decimals = 1): string {
  return format(value, { maximumFractionDigits: decimals });
}

/** A figure that is already in percent. */
export function percent(value: number, { signed = false, decimals = 1 } = {}): string {
  const signDisplay = signed ? "exceptZero" : "negative";
  return format(value, { style: "unit", unit: "percent", maximumFractionDigits: decimals, signDisplay });
}
