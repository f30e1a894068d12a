import { addDays, daysBetween, type IsoDate } from "../../../base/dates/dates.ts";
import { monthNamed } from "../../../base/dates/month-names.ts";
import { type Period, periodOfMonth, spanOf } from "../../../base/dates/periods.ts";
import type { ReadOptions } from "../../../base/money/statement.ts";
import { isDate, writtenDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import { most } from "./columns.ts";
import { namesDate } from "./header-words.ts";
import type { Row, Sheet } from "./row.ts";
import { datesIn } from "./title.ts";
import { phraseOf } from "./vocabulary.ts";

type Order = "dmy" | "mdy";

const SAMPLE = 200;
const NUMERIC = /^(\d\d?)([-/.月])(\d\d?)[.日]?$/;
const NAMED = /^(?:\d\d?\.?[ -]?\p{L}{3,12}\.?|\p{L}{3,12}\.?[ -]\d\d?)$/u;
const LEAP_YEAR = 2000;
/** How long before its own date a statement's rows may lie, where it states no period. */
const USUAL_REACH = 62;

/** Gives dates such as `11/03` their year, in the rows, from the period or the date that the sheet states elsewhere. */
export function addYears({ rows }: Sheet, { dateOrder }: ReadOptions): void {
  const columns = yearlessColumns(rows.slice(0, SAMPLE));
  if (columns.length === 0) return;
  const parts = partsOf(rows, (row) => columns.some((column) => isYearless(row.cells[column] ?? "")));
  for (const { heading, body } of parts) {
    const texts = [...new Set(body.flatMap(({ cells }) => columns.map((column) => cells[column] ?? "")))];
    const completed = complete(texts.filter(isYearless), heading, dateOrder);
    for (const { cells } of body)
      for (const at of columns) cells[at] = completed.get(cells[at] ?? "") ?? cells[at] ?? "";
  }
}

function withYear(text: string, year: number): string {
  const [, first, mark, second] = NUMERIC.exec(text) ?? [];
  if (mark === "月") return `${year}-${first}-${second}`;
  return mark ? [first, second, year].join(mark) : `${text} ${year}`;
}

const isYearless = (text: string) => (NUMERIC.test(text) || NAMED.test(text)) && isDate(withYear(text, LEAP_YEAR));

function yearlessColumns(rows: Row[]): number[] {
  const records = rows.filter(({ cells }) => cells.length > 2 && cells.some(writtenNumber));
  if (records.filter(({ cells }) => cells.some(isDate)).length * 2 > records.length) return [];
  return [...(records.at(records.length / 2)?.cells.keys() ?? [])].filter((at) => {
    const isNamed = rows.some(({ cells }) => namesDate(phraseOf(cells[at] ?? "")));
    // Without a header to say so, 12.03 is an amount.
    const values = records.map(({ cells }) => cells[at] ?? "");
    return most(values, (value) => isYearless(value) && (isNamed || !/^\d+\.\d+$/.test(value)));
  });
}

/** The rows under each heading that states a time. Where only a footer does, it speaks for all. */
function partsOf(rows: Row[], isRecord: (row: Row) => boolean): { heading: Row[]; body: Row[] }[] {
  const parts = [{ heading: [] as Row[], body: [] as Row[] }];
  let between: Row[] = [];
  for (const row of rows) {
    if (!isRecord(row)) {
      between.push(row);
      continue;
    }
    if (periodIn(between, "dmy") ?? periodIn(between, "mdy")) parts.push({ heading: between, body: [] });
    between = [];
    parts.at(-1)?.body.push(row);
  }
  return parts.map(({ heading, body }) => ({ heading: heading.length > 0 ? heading : between, body }));
}

/** Each text as a full date. Where both orders fit as well, the order stays open for the usual question. */
function complete(texts: string[], heading: Row[], chosen: ReadOptions["dateOrder"]): Map<string, string> {
  const orders: Order[] = chosen === "mdy" ? ["mdy", "dmy"] : ["dmy", "mdy"];
  const [best, rival] = orders
    .flatMap((order) => {
      const period = periodIn(heading, order);
      if (!period || daysBetween(period.from, period.to) > 366) return [];
      const dates = texts.map((text) => dateNear(text, order, period));
      const strays = dates.filter((date) => !date || date < period.from || date > period.to).length;
      return [{ dates, faults: strays + dates.filter((date) => !date).length * texts.length }];
    })
    .sort((a, b) => a.faults - b.faults);
  return new Map(
    texts.flatMap((text, at) => {
      const date = best?.dates[at];
      return date ? [[text, rival?.faults === best.faults ? withYear(text, Number(date.slice(0, 4))) : date]] : [];
    }),
  );
}

// A bill lists purchases from before its period far more often than from after it.
function dateNear(text: string, order: Order, { from, to }: Period): IsoDate | undefined {
  const year = Number(to.slice(0, 4));
  const dates = [year + 1, year, year - 1].flatMap(
    (candidate) => writtenDate(withYear(text, candidate))?.[order] ?? [],
  );
  return dates.find((date) => date >= from && date <= to) ?? dates.find((date) => date <= addDays(to, 35));
}

/** The days that a heading speaks of: by its dates, else by a month and year, else by a year alone. */
function periodIn(heading: Row[], order: Order): Period | undefined {
  const dated = heading
    .map((row) => datesIn(row).map((text) => writtenDate(text)?.[order]))
    .filter(({ length }) => length);
  if (dated.flat().some((date) => !date)) return undefined;
  const stated = spanOf((dated.find(({ length }) => length === 2) ?? dated.flat()) as IsoDate[]);
  if (stated) return stated.from < stated.to ? stated : { from: addDays(stated.to, -USUAL_REACH), to: stated.to };

  const text = heading.flatMap(({ cells }) => cells).join(" ");
  for (const [, name = "", year] of text.matchAll(/(\p{L}{3,12}|\b\d\d(?=[/.]))[ ./]+(20\d\d)\b/gu)) {
    const month = monthNamed(name) ?? Number(name);
    if (month >= 1 && month <= 12) return periodOfMonth(`${year}-${String(month).padStart(2, "0")}`);
  }
  // A number such as 2019 may be the end of a card's, so a year alone counts only after a word for it.
  const year =
    /\b(?:year|statement|jahr|ann[ée]e|anno|año|ano|jaar|år|rok|vuosi)\W{1,3}(20\d\d)\b|(20\d\d)[年년]/iu.exec(text);
  return year ? { from: `${year[1] ?? year[2]}-01-01`, to: `${year[1] ?? year[2]}-12-31` } : undefined;
}
