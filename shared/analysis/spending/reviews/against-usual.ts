import { groupOf, isUnder } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import { roundHalfAway } from "../../../base/money/amount.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { accountsMissing } from "../../scope/coverage.ts";
import type { History } from "../averages/history.ts";
import { type Sheet, spentOn } from "../averages/sheet.ts";
import { categoriesOn, routineSpending, usualOf } from "../averages/usual.ts";
import { comparableTo } from "./payments.ts";

const MERCHANTS = 30;

/**
 * A month's spending by group and category, largest first. `spent` includes one-offs, so that the lines add up to
 * the month; `usual` and `delta` leave them out. A category is listed unspent if most months have it.
 */
export function groupsAgainstUsual(history: History, month: IsoMonth) {
  const { past } = comparableTo(history, month);
  const sheet = history.sheet(month);
  const lineOf = (category: string) => {
    const { average, median, accounts } = usualOf(past, category, { before: month });
    const [routine, oneOffs] = [
      routineSpending(sheet, category),
      sheet.oneOffs.filter((one) => isUnder(one.category, category)),
    ];
    // A fall in a month with a missing statement may be only what is missing.
    const isSure =
      routine > (average ?? 0) || accountsMissing(history.view, accounts, periodOfMonth(month)).length === 0;
    const delta = average !== null && isSure ? routine - average : null;
    return { category, spent: routine + spentOn(oneOffs), one_offs: spentOn(oneOffs), usual: average, delta, median };
  };
  const present = new Set([...categoriesOn([sheet]), ...sheet.oneOffs.map(({ category }) => category)]);
  const earlier = categoriesOn(
    history.months
      .filter((each) => each < month)
      .slice(-12)
      .map(past.sheet),
  );
  const lines = [...new Set([...present, ...earlier])]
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
  const byName = groupBy(
    cells.flatMap(({ entries }) => entries),
    nameOf,
  );
  return new Map([...byName].map(([merchant, own]) => [merchant, spentOn(own)]));
});
