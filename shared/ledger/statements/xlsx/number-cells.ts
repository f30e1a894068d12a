import { memoize } from "../../../base/collections/memoize.ts";
import { addDays } from "../../../base/dates/dates.ts";
import { attribute, contentOf, elementsOf } from "./markup.ts";

const formatId = attribute("numFmtId");
const formatCode = attribute("formatCode");

// The formats that a workbook need not spell out: 14 to 17 and 22 everywhere, the others in East Asia.
const BUILT_IN_DATES = /^(?:1[4-7]|22|2[7-9]|3[016]|5[0-8])$/;
const LAST_SERIAL = 2_958_465;

/** Makes the writer of a workbook's numeric cells: dates as YYYY-MM-DD, numbers with a decimal point. */
export function numberWriter(styles: string, from1904: boolean): (value: string, style: number) => string {
  const codes = new Map(
    [...elementsOf(contentOf(styles, "numFmts"), "numFmt")].map((format) => [formatId(format), formatCode(format)]),
  );
  const formats = [...elementsOf(contentOf(styles, "cellXfs"), "xf")].map((style) => {
    const id = formatId(style) ?? "0";
    const code = codes.get(id);
    return { isDate: code ? showsDate(code) : BUILT_IN_DATES.test(id), currency: code && currencyIn(code) };
  });
  const dateOf = memoize((serial: number) => addDays(from1904 ? "1904-01-01" : "1899-12-30", serial));
  return (value, style) => {
    const number = Number(value);
    if (!Number.isFinite(number)) return value;
    const format = formats[style];
    // Half a second is added because midnight is sometimes stored as the instant before.
    if (format?.isDate && number >= 1 && number < LAST_SERIAL) return dateOf(Math.floor(number + 0.5 / 86_400));
    const text = /^-?\d+$/.test(value) ? value : decimalOf(number);
    return format?.currency ? `${text} ${format.currency}` : text;
  };
}

function showsDate(code: string): boolean {
  return /[dy]/i.test(code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ""));
}

// A bare $ is left out: it is what a spreadsheet shows for any money when nobody chose.
function currencyIn(code: string): string | undefined {
  return /[€£]/.exec(code)?.[0] ?? /\[\$([A-Z]{3})\b/.exec(code)?.[1];
}

/** The number without a float's noise. Three decimals get a fourth, or 1.234 could be taken for a thousand. */
function decimalOf(number: number): string {
  const text = String(Number(number.toFixed(7)));
  return /\.\d{3}$/.test(text) ? `${text}0` : text;
}
