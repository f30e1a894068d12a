import { userError } from "../errors/user-error.ts";
import { type Money, writeMoney } from "../messages/values.ts";
import { type Currency, exponentOf } from "./currency.ts";

/** A whole number of a currency's minor units (cents, yen), negative for money out. */
export type Minor = number;

const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?$/;

/** A plain decimal such as "-12.5" in minor units, or null if it is none or is finer than the currency allows. */
export function decimalToMinor(text: string, currency: Currency): Minor | null {
  const [, sign, whole = "", fraction = ""] = DECIMAL.exec(text) ?? [];
  const exponent = exponentOf(currency);
  if (whole + fraction === "" || /[1-9]/.test(fraction.slice(exponent))) return null;
  // Joining digits is exact, where multiplying by 100 is not.
  const minor = Number(whole + fraction.slice(0, exponent).padEnd(exponent, "0"));
  if (!Number.isSafeInteger(minor)) return null;
  return sign === "-" ? 0 - minor : minor;
}

/** An amount that the user typed, with a decimal point and no grouping. */
export function parseAmount(text: string, currency: Currency): Minor {
  const minor = decimalToMinor(text.trim(), currency);
  if (minor !== null) return minor;
  const example = minorToDecimal(-125050, currency);
  throw userError("bad_amount.unreadable", { text, currency, example });
}

/** The exact decimal text of an amount, such as "-12.50". */
export function minorToDecimal(minor: Minor, currency: Currency): string {
  const exponent = exponentOf(currency);
  const digits = String(Math.abs(minor)).padStart(exponent + 1, "0");
  const text = exponent === 0 ? digits : `${digits.slice(0, -exponent)}.${digits.slice(-exponent)}`;
  return minor < 0 ? `-${text}` : text;
}

/** An amount in major units, for output only: never compute with it. */
export function toMajor(minor: Minor, currency: Currency): number {
  return minor === 0 ? 0 : minor / 10 ** exponentOf(currency);
}

/** A JSON or YAML number in major units, to the nearest minor unit. */
export function fromMajor(major: number, currency: Currency): Minor {
  const minor = major * 10 ** exponentOf(currency);
  // Going through text drops the noise of a float, and is slow: thresholds are asked for row after row.
  return roundHalfAway(Number.isInteger(minor) && Math.abs(minor) < 1e15 ? minor : Number(minor.toPrecision(15)));
}

/** Rounds halves away from zero, so that a refund mirrors its purchase. */
export function roundHalfAway(value: number): number {
  return value < 0 ? 0 - Math.round(-value) : Math.round(value);
}

/** A part of a whole in percent, to one decimal; null when the whole is not positive. */
export function percentOf(part: number, whole: number): number | null {
  return whole > 0 ? roundHalfAway((part * 1000) / whole) / 10 : null;
}

/** An amount in major units as people write it, in the given locale or the system's. */
export function formatMajor(major: number, currency: Currency, locale?: string): string {
  return writeMoney({ major, currency, digits: exponentOf(currency) }, locale);
}

/** An amount as the value of a message's `{name, money}`. */
export function money(minor: Minor, currency: Currency): Money {
  return { major: toMajor(minor, currency), currency, digits: exponentOf(currency) };
}

/** An amount in minor units as people write it. */
export function formatMinor(minor: Minor, currency: Currency, locale?: string): string {
  return formatMajor(toMajor(minor, currency), currency, locale);
}
