import { isUnder } from "../../../base/categories/tree.ts";
import { sumBy } from "../../../base/collections/group.ts";
import { type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { History } from "./history.ts";
import { spentOn } from "./sheet.ts";
import { type Usual, usualByCategory, usualOf, type Window } from "./usual.ts";

const TOLERATED_GAP = 0.1;

/** A history's usual month: in all, or in one category or group, and by category. */
export function summariseAverages(history: History, category: string | undefined, window: Window) {
  const whole = usualOf(history, category, window);
  const lines = usualByCategory(history, window).filter((line) => !category || isUnder(line.category, category));
  const byAccount = category ? null : sumOfAccountAverages(history, window);
  const gap = whole.average === null || byAccount === null ? 0 : Math.abs(byAccount - whole.average);
  return {
    currency: history.currency,
    ...describeUsual(history, whole, category),
    sum_of_account_averages: gap > Math.abs(whole.average ?? 0) * TOLERATED_GAP ? (byAccount ?? undefined) : undefined,
    categories: lines.map((line) => ({ category: line.category, ...describeUsual(history, line, line.category) })),
  };
}

/** How many months a usual figure rests on, and which. */
export function basisOf({ status, months }: Pick<Usual, "status" | "months">) {
  return { status, months: months.length, from: months[0] ?? null, to: months.at(-1) ?? null };
}

function describeUsual(history: History, usual: Usual, category: string | undefined) {
  const oneOffs = usual.months
    .flatMap((month) => history.sheet(month).oneOffs)
    .filter((entry) => !category || isUnder(entry.category, category));
  return {
    monthly_average: usual.average,
    median: usual.median,
    ...basisOf(usual),
    lumpy: usual.lumpy || undefined,
    one_offs: oneOffs.length > 0 ? spentOn(oneOffs) : undefined,
  };
}

/** A cross-check of the household's average: each account's own, over the months known of it, added up. */
function sumOfAccountAverages(history: History, { before = monthOf(history.view.today), count = 12 }: Window): Minor {
  const open = history.accounts.filter(({ closedOn }) => closedOn === null);
  const averages = open.map((account) => {
    const months = history.months.filter((month) => month < before && history.covers(month, [account])).slice(-count);
    const spentIn = (month: IsoMonth) =>
      sumBy(history.sheet(month).cells, (cell) => (cell.account === account ? cell.spent : 0));
    return sumBy(months, spentIn) / Math.max(months.length, 1);
  });
  return roundHalfAway(sumBy(averages, (average) => average));
}
