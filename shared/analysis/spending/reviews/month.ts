import { sumBy } from "../../../base/collections/group.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import { percentOf, roundHalfAway } from "../../../base/money/amount.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import { accountsMissing } from "../../scope/coverage.ts";
import { basisOf } from "../averages/averages.ts";
import type { History } from "../averages/history.ts";
import { largestPayments, spentOn } from "../averages/sheet.ts";
import { categoriesOn, cellsUnder, routineSpending, usualOf } from "../averages/usual.ts";
import { tallyOfSheets } from "./cashflow.ts";
import { comparableTo, paymentLine } from "./payments.ts";

const MOVERS_EACH_WAY = 6;
const ONE_OFFS = 10;
const EVIDENCE = 3;

/** One month against the usual of the months before it. */
export function reviewMonth(history: History, month: IsoMonth) {
  const { past, upToDay } = comparableTo(history, month);
  const sheet = history.sheet(month);
  const usual = usualOf(past, undefined, { before: month });
  const isKnown = sheet.entries.length > 0 || history.covers(month);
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

function moversOf(history: History, month: IsoMonth) {
  const { past } = comparableTo(history, month);
  const sheet = history.sheet(month);
  const earlier = history.months.filter((each) => each < month).slice(-12);
  const movers = categoriesOn([sheet, ...earlier.map(past.sheet)]).flatMap((category) => {
    const { average, median, accounts, status } = usualOf(past, category, { before: month });
    const spent = routineSpending(sheet, category);
    const delta = spent - (average ?? spent);
    // A fall in a month with a missing statement may be only what is missing.
    const isSure = delta > 0 || accountsMissing(history.view, accounts, periodOfMonth(month)).length === 0;
    if (average === null || !isSure || Math.abs(delta) < scaledThreshold(20, history.currency)) return [];
    const payments = cellsUnder(sheet, category).flatMap(({ entries }) => largestPayments(entries, EVIDENCE));
    const evidence = largestPayments(payments, EVIDENCE).map(({ transaction }) => transaction.id);
    const figures = { spent, usual: average, delta, change_pct: percentOf(delta, average) };
    return [{ category, ...figures, status, occasional: spent === 0 && median === 0, evidence }];
  });
  // No flight in a month is no news, however large the flights' average.
  return movers.sort((a, b) => Number(a.occasional) - Number(b.occasional) || Math.abs(b.delta) - Math.abs(a.delta));
}
