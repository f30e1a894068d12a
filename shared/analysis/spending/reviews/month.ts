import { groupOf, isUnder } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import { percentOf, roundHalfAway } from "../../../base/money/amount.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { accountsMissing } from "../../scope/coverage.ts";
import { basisOf } from "../averages/averages.ts";
import { type History, hasStatement } from "../averages/history.ts";
import { largestPayments, type Sheet, spentOn } from "../averages/sheet.ts";
import { categoriesOn, cellsUnder, routineSpending, usualOf } from "../averages/usual.ts";
import { tallyOfSheets } from "./cashflow.ts";
import { comparableTo, paymentLine } from "./payments.ts";

const MOVERS_EACH_WAY = 6;
const ONE_OFFS = 10;
const EVIDENCE = 3;
const MERCHANTS = 30;

/** One month against the usual of the months before it. */
export function reviewMonth(history: History, month: IsoMonth) {
  const { past, upToDay } = comparableTo(history, month);
  const sheet = history.sheet(month);
  const usual = usualOf(past, undefined, { before: month });
  const isKnown = hasStatement(history, month);
  const income = roundHalfAway(sumBy(usual.months, (each) => past.sheet(each).flows.income) / usual.months.length);
  const movers = isKnown ? moversOf(history, month) : [];
  return {
    currency: history.currency,
    complete: history.covers(month),
    cash_flow: isKnown ? tallyOfSheets(history, [month]) : null,
    basis: { ...basisOf(usual), up_to_day: upToDay },
    usual: usual.average === null ? null : { income, spending: usual.average },
    against_usual:
      usual.average === null || !isKnown
        ? null
        : { income: sheet.flows.income - income, spending: routineSpending(sheet) - usual.average },
    increases: movers.filter(({ delta }) => delta > 0).slice(0, MOVERS_EACH_WAY),
    decreases: movers.filter(({ delta }) => delta < 0).slice(0, MOVERS_EACH_WAY),
    one_offs: { total: spentOn(sheet.oneOffs), largest: largestPayments(sheet.oneOffs, ONE_OFFS).map(paymentLine) },
  };
}

/** The categories that are furthest from their usual, with their largest payments. */
function moversOf(history: History, month: IsoMonth) {
  const sheet = history.sheet(month);
  const movers = categoriesOn([sheet, ...yearBefore(history, month)]).flatMap((category) => {
    const { routine: spent, average, median, status, delta } = againstUsual(history, month, category);
    if (average === null || delta === null || Math.abs(delta) < scaledThreshold(20, history.currency)) return [];
    const payments = cellsUnder(sheet, category).flatMap(({ entries }) => largestPayments(entries, EVIDENCE));
    const evidence = largestPayments(payments, EVIDENCE).map(({ transaction }) => transaction.id);
    const figures = { spent, usual: average, delta, change_pct: percentOf(delta, average) };
    return [{ category, ...figures, status, occasional: spent === 0 && median === 0, evidence }];
  });
  // No flight in a month is no news, however large the flights' average.
  return movers.sort((a, b) => Number(a.occasional) - Number(b.occasional) || Math.abs(b.delta) - Math.abs(a.delta));
}

/** A month's spending in a category without one-offs, beside its usual. `delta` is null if it cannot be told. */
function againstUsual(history: History, month: IsoMonth, category: string) {
  const usual = usualOf(comparableTo(history, month).past, category, { before: month });
  const { average, accounts } = usual;
  const routine = routineSpending(history.sheet(month), category);
  // A fall in a month with a missing statement may be only what is missing.
  const isSure = routine > (average ?? 0) || accountsMissing(history.view, accounts, periodOfMonth(month)).length === 0;
  return { ...usual, routine, delta: average !== null && isSure ? routine - average : null };
}

function yearBefore(history: History, month: IsoMonth): Sheet[] {
  const earlier = history.months.filter((each) => each < month);
  return earlier.slice(-12).map(comparableTo(history, month).past.sheet);
}

/**
 * A month's spending by group and category, largest first. `spent` includes one-offs, so that the lines add up to
 * the month; `usual` and `delta` leave them out. A category is listed unspent if most months have it.
 */
export function groupsAgainstUsual(history: History, month: IsoMonth) {
  const sheet = history.sheet(month);
  const lineOf = (category: string) => {
    const { routine, average, median, delta } = againstUsual(history, month, category);
    const one_offs = spentOn(sheet.oneOffs.filter((one) => isUnder(one.category, category)));
    return { category, spent: routine + one_offs, one_offs, usual: average, delta, median };
  };
  const present = new Set([...categoriesOn([sheet]), ...sheet.oneOffs.map(({ category }) => category)]);
  const lines = [...new Set([...present, ...categoriesOn(yearBefore(history, month))])]
    .map(lineOf)
    .filter(({ category, median }) => present.has(category) || median);
  return [...groupBy(lines, ({ category }) => groupOf(category))]
    .map(([group, own]) => ({ ...lineOf(group), categories: own.sort(mostSpentFirst) }))
    .sort(mostSpentFirst);
}

/** The merchants that took most in a month, each with its average over the months that the usual rests on. */
export function merchantsAgainstUsual(history: History, month: IsoMonth) {
  const { past } = comparableTo(history, month);
  const { months } = usualOf(past, undefined, { before: month });
  const spending = history.sheet(month).entries.filter(({ flow }) => flow === "spending");
  const usualAt = (merchant: string) =>
    roundHalfAway(sumBy(months, (each) => routineByMerchant(past.sheet(each)).get(merchant) ?? 0) / months.length);
  return [...groupBy(spending, nameOf)]
    .map(([merchant, own]) => ({ merchant, own, spent: spentOn(own) }))
    .sort(mostSpentFirst)
    .slice(0, MERCHANTS)
    .map(({ merchant, own, spent }) => ({
      merchant,
      spent,
      category: own.reduce((largest, one) => (one.amountMinor < largest.amountMinor ? one : largest)).category,
      count: new Set(own.map(({ transaction }) => transaction)).size,
      usual: months.length === 0 ? null : usualAt(merchant),
    }));
}

const nameOf = ({ transaction }: Entry) => transaction.merchant.name;
const mostSpentFirst = (a: { spent: number }, b: { spent: number }) => b.spent - a.spent;

const routineByMerchant = oncePer(({ cells }: Sheet) => {
  const routine = cells.flatMap(({ entries }) => entries);
  return new Map([...groupBy(routine, nameOf)].map(([merchant, own]) => [merchant, spentOn(own)]));
});
