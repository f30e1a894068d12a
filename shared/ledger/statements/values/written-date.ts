import { dateFrom, type IsoDate } from "../../../base/dates/dates.ts";
import { monthNamed } from "../../../base/dates/month-names.ts";

export type DateOrder = "dmy" | "mdy" | "ymd";

/** The day that a text means under each order. A text that speaks for itself means the same under all three. */
export type WrittenDate = Record<DateOrder, IsoDate | null>;

const LONGEST = 60;
const TIME = /(?:T|,? +(?:at |um |à |kl\.? |- )?|[-_])\d{1,2}(?::\d\d|h\d\d|\.\d\d\.\d\d$)[\w:.+\-/() \u202f]*$/;
const LEADING_TIME = /^\d{1,2}:\d\d(?::\d\d)?,? +/;
// Quicken writes 1/ 2' 4 for 2 January 2004.
const NUMERIC = /^(\d{1,4}) ?[-/.年 ] ?(\d{1,2}) ?[-/.'月 ] ?(\d{1,4})[.日]?(?:Z|[+-]\d\d:\d\d)?$/;
const COMPACT = /^\d{8}$/;
// As OFX writes a moment, 20260314120000.000[-5:EST], and as ISO 8601 does in its short form, 20260314T120000Z.
const COMPACT_TIME = /^(\d{8})(?:[T _]?\d{4}(?:\d\d(?:\.\d+)?)?)? ?(?:\[[^\]]*\]|Z|[+-]\d\d:?\d\d)?$/;
const ORDINALS = /(?<=\d)(?:st|nd|rd|th|er|º)\b/i;

/** A date cell without its time of day. The day is kept as written, whatever the time zone. */
export function dayPart(text: string): string {
  if (text.length <= 10 || text.length > LONGEST) return text;
  const day = text.replace(COMPACT_TIME, "$1").replace(LEADING_TIME, "").replace(TIME, "");
  // In "Tue Mar 5 10:00:00 UTC 2024" the year follows the time.
  const year = /\d{4}/.test(day) ? null : / (?:19|20)\d\d$/.exec(text);
  return year ? day + year[0] : day;
}

/** What a text could mean as a date, or null if it is none under any order. */
export function writtenDate(text: string): WrittenDate | null {
  if (text.length < 5 || text.length > LONGEST) return null;
  const day = dayPart(text.trim());
  const written = numericDate(day) ?? compactDate(day) ?? namedDate(day);
  return written && (written.dmy ?? written.mdy ?? written.ymd) ? written : null;
}

/** Whether a text is a date under any order. */
export function isDate(text: string): boolean {
  return /\d\d/.test(text) && writtenDate(text) !== null;
}

function numericDate(text: string): WrittenDate | null {
  const [, first, second = "", third = ""] = NUMERIC.exec(text) ?? [];
  if (first === undefined) return null;
  if (first.length === 4) return third.length > 2 ? null : certain(dayOf(first, second, third));
  const year = text.includes("'") ? third.padStart(2, "0") : third;
  return {
    dmy: dayOf(year, second, first),
    mdy: dayOf(year, first, second),
    ymd: third.length === 2 && !text.includes("'") ? dayOf(first, second, third) : null,
  };
}

function compactDate(text: string): WrittenDate | null {
  const digits = COMPACT.exec(text)?.[0];
  if (!digits) return null;
  const yearFirst = dayOf(digits.slice(0, 4), digits.slice(4, 6), digits.slice(6));
  return yearFirst ? certain(yearFirst) : numericDate(`${digits.slice(0, 2)}/${digits.slice(2, 4)}/${digits.slice(4)}`);
}

function namedDate(text: string): WrittenDate | null {
  const parts = text.replace(ORDINALS, "").match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  const numbers = parts.filter((part) => /^\d/.test(part));
  const words = parts.filter((part) => !/^(?:\d+|de|del|of|den|le|r)$/i.test(part));
  const [first = "", second = ""] = numbers;
  // A weekday may come first, and "mar" is Tuesday in three languages: the month is the last word.
  const month = monthNamed(words.at(-1) ?? "");
  if (!month || numbers.length !== 2 || words.length > 2) return null;
  if (words.length === 2 && parts[0] !== words[0]) return null;
  return certain(first.length === 4 ? dayOf(first, month, second) : dayOf(second, month, first));
}

function dayOf(yearDigits: string, month: string | number, day: string): IsoDate | null {
  let year = Number(yearDigits);
  if (yearDigits.length === 2) year += year < 70 ? 2000 : 1900;
  return year >= 1900 && year < 2100 ? dateFrom(year, Number(month), Number(day)) : null;
}

function certain(date: IsoDate | null): WrittenDate {
  return { dmy: date, mdy: date, ymd: date };
}
