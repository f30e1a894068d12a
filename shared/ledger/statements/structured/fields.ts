import { dateFrom, type IsoDate } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { type Currency, isCurrency } from "../../../base/money/currency.ts";
import { minorOf } from "../values/amounts.ts";
import { writtenDate } from "../values/written-date.ts";
import { type DecimalMark, writtenNumber } from "../values/written-number.ts";

const YEAR_FIRST = /^(\d{4})-?(\d\d)-?(\d\d)/;

/** An amount in a format that prescribes the `usual` decimal mark. The other is read where it leaves no doubt. */
export function amountOf(written: string | undefined, currency: Currency, usual: DecimalMark): Minor | null {
  const number = writtenNumber(written ?? "");
  return number && minorOf(number, usual, currency);
}

/** The day of a date or timestamp, as written: in another time zone it would disagree with the bank's statement. */
export function dayOf(text = ""): IsoDate | undefined {
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return dateFrom(Number(year), Number(month), Number(day)) ?? undefined;
  // A date that strays from the standard counts only if it has one meaning.
  const { dmy, mdy } = writtenDate(text) ?? {};
  return (dmy && mdy && dmy !== mdy ? null : (dmy ?? mdy)) ?? undefined;
}

/** The currency that a field names, if it names one. */
export function currencyOf(text: string | undefined): Currency | undefined {
  const code = text?.trim().toUpperCase();
  return code && isCurrency(code) ? code : undefined;
}
