import { dateFrom, type IsoDate } from "../dates/dates.ts";
import { monthNamed } from "../dates/month-names.ts";
import { regex, type Span, spanOf } from "./wording.ts";

export interface FoundDate extends Span {
  date: IsoDate;
}

const ALONE = String.raw`(?<![\p{L}\d]|\d[./-])`;
const ENDS = String.raw`(?!\d|[./]\d)`;
const DAY = String.raw`(?<day>\d{1,2})(?:er|st|nd|rd|th|[.°o])?`;
const MONTH = String.raw`(?<month>\p{L}{3,10})\.?`;

const NUMERIC = regex`${ALONE}(?<one>\d\d?)(?<mark>[./-])(?<two>\d\d?)\k<mark>(?<year>(?:19|20)?\d\d)${ENDS}`;
const UNAMBIGUOUS = [
  regex`${ALONE}(?<year>\d{4})[./-](?<month>\d\d)[./-](?<day>\d\d)${ENDS}`,
  regex`${ALONE}${DAY}(?:\s|-|\s(?:day )?of\s)${MONTH},?[\s-](?<year>\d{4})(?!\d)`,
  regex`${ALONE}${MONTH}\s${DAY},?\s(?<year>\d{4})(?!\d)`,
];

/**
 * The dates in a text, in figures or with the month's name. 05/02/2020 has one reading: in the order that the text's
 * other dates prove, else in the order given.
 */
export function findDates(text: string, usuallyMonthFirst = false): FoundDate[] {
  const numeric = [...text.matchAll(NUMERIC)];
  const proves = (group: string) =>
    numeric.some((match) => match.groups?.mark !== "." && Number(match.groups?.[group]) > 12);
  const isMonthFirst = proves("one") === proves("two") ? usuallyMonthFirst : proves("two");

  const inFigures = numeric.flatMap((match) => {
    const { one = "", two = "", mark, year = "" } = match.groups ?? {};
    const swaps = mark !== "." && (Number(two) > 12 || (isMonthFirst && Number(one) <= 12));
    return swaps ? dated(match, year, one, two) : dated(match, year, two, one);
  });
  const others = UNAMBIGUOUS.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap((match) => {
    const { year = "", month = "", day = "" } = match.groups ?? {};
    return dated(match, year, month, day);
  });
  return [...inFigures, ...others];
}

function dated(match: RegExpExecArray, year: string, month: string, day: string): FoundDate[] {
  const shortYearBase = Number(year) < 70 ? 2000 : 1900;
  const fullYear = Number(year) + (year.length === 2 ? shortYearBase : 0);
  const date = dateFrom(fullYear, monthNamed(month) ?? (Number(month) || 0), Number(day));
  return date ? [{ ...spanOf(match), date }] : [];
}
