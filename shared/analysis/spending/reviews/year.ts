import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { addMonths, type IsoMonth } from "../../../base/dates/dates.ts";
import { monthsEnding } from "../../../base/dates/periods.ts";
import { type Minor, percentOf, roundHalfAway } from "../../../base/money/amount.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { History } from "../averages/history.ts";
import { largestPayments, type Sheet, spentOn } from "../averages/sheet.ts";
import { categoriesOn, routineSpending, usualOf } from "../averages/usual.ts";
import { monthByMonth, tallyOfSheets } from "./cashflow.ts";
import { paymentLine } from "./payments.ts";

export const COMPARISONS = ["comparable", "partial", "not_comparable"] as const;

const FEWEST_MONTHS = 3;
const TOP = 10;

/** A calendar year looked back on, and set against the one before. */
export function reviewYear(history: History, year: number) {
  const months = monthsEnding(`${year}-12`, 12);
  const sheets = months.map(history.sheet);
  const known = monthByMonth(history, months);
  const oneOffs = sheets.flatMap((sheet) => sheet.oneOffs);
  const spending = sumBy(sheets, ({ flows }) => flows.spending);
  const top = (totals: (sheet: Sheet) => Map<string, Minor>) =>
    largestOf(sheets.map(totals)).map(([key, total]) => ({ key, total, share_pct: percentOf(total, spending) }));
  return {
    currency: history.currency,
    complete_months: months.filter((month) => history.covers(month)).length,
    totals: known.length === 0 ? null : tallyOfSheets(history, months),
    months: known,
    top_categories: top(byCategory).map((line) => ({ ...line, category: line.key })),
    top_merchants: top(byMerchant).map((line) => ({ ...line, merchant: line.key })),
    one_offs: { total: spentOn(oneOffs), largest: largestPayments(oneOffs, TOP).map(paymentLine) },
    events: eventsOn(history, sheets),
    against_year_before: compareYears(history, months),
  };
}

const totalsBy = (keyOf: (entry: Entry) => string) =>
  oncePer(({ entries }: Sheet) => {
    const spent = entries.filter(({ flow }) => flow === "spending");
    return new Map([...groupBy(spent, keyOf)].map(([key, own]) => [key, spentOn(own)]));
  });

const byCategory = totalsBy(({ category }) => category);
const byMerchant = totalsBy(({ transaction }) => transaction.merchant.name);
const inEvents = oncePer(({ entries }: Sheet) =>
  entries.filter((one) => one.flow === "spending" && one.transaction.event),
);

function largestOf(monthly: Map<string, Minor>[]): [string, Minor][] {
  const totals = new Map<string, Minor>();
  for (const month of monthly) for (const [key, spent] of month) totals.set(key, (totals.get(key) ?? 0) + spent);
  return [...totals].sort((a, b) => b[1] - a[1]).slice(0, TOP);
}

function eventsOn({ view }: History, sheets: Sheet[]) {
  const spent = groupBy(sheets.flatMap(inEvents), ({ transaction }) => transaction.event);
  return view.memory.events.flatMap(({ id, title }) => {
    const own = spent.get(id);
    if (!own) return [];
    const evidence = largestPayments(own, 3).map(({ transaction }) => transaction.id);
    return [{ event: id, title: title ?? undefined, spent: spentOn(own), count: own.length, evidence }];
  });
}

function compareYears(history: History, months: IsoMonth[]) {
  const { now, before } = monthsToCompare(history, months, history.accounts);
  const sizes = { months: now.length, months_before: before.length };
  if (Math.min(now.length, before.length) < FEWEST_MONTHS) {
    return { status: "not_comparable" as const, ...sizes, income: null, spending: null, moves: [] };
  }
  const moves = categoriesOn([...now, ...before].map(history.sheet)).map((category) => {
    const { accounts } = usualOf(history, category, { before: addMonths(months[0] as IsoMonth, 12) });
    const own = monthsToCompare(history, months, accounts);
    return { category, ...moveOf(history, own, (sheet) => routineSpending(sheet, category)) };
  });
  return {
    status: now.length + before.length === 24 ? ("comparable" as const) : ("partial" as const),
    ...sizes,
    income: moveOf(history, { now, before }, ({ flows }) => flows.income),
    spending: moveOf(history, { now, before }, (sheet) => routineSpending(sheet)),
    moves: moves
      .filter(({ delta }) => Math.abs(delta) >= scaledThreshold(10, history.currency))
      .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta))
      .slice(0, TOP),
  };
}

/** The same months of both years where there are enough, so that a winter is not set against a whole year. */
function monthsToCompare(history: History, months: IsoMonth[], accounts: History["accounts"]) {
  const isCovered = (month: IsoMonth) => history.covers(month, accounts);
  const yearBefore = (month: IsoMonth) => addMonths(month, -12);
  const paired = months.filter((month) => isCovered(month) && isCovered(yearBefore(month)));
  if (paired.length >= FEWEST_MONTHS) return { now: paired, before: paired.map(yearBefore) };
  return { now: months.filter(isCovered), before: months.map(yearBefore).filter(isCovered) };
}

function moveOf(history: History, months: { now: IsoMonth[]; before: IsoMonth[] }, figure: (sheet: Sheet) => Minor) {
  const averageOf = (own: IsoMonth[]) => roundHalfAway(sumBy(own.map(history.sheet), figure) / own.length);
  const [average, before] = [averageOf(months.now), averageOf(months.before)];
  return { average, average_before: before, delta: average - before, change_pct: percentOf(average - before, before) };
}
