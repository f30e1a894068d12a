import { type CategoryId, isUnder } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { memoize, oncePer } from "../../../base/collections/memoize.ts";
import { median } from "../../../base/collections/statistics.ts";
import { type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Scope } from "../../scope/scope.ts";
import { type History, historiesOf } from "./history.ts";
import type { Cell, Sheet } from "./sheet.ts";

export const USUAL_STATUSES = ["ok", "low_confidence", "unavailable"] as const;

const YEAR = 12;
const FEWEST_MONTHS = 3;
const MINOR_CARRIER = 0.1;
const LUMPY = ["travel", "taxes", "housing.renovation", "housing.property_tax"];

/** What is usually spent in a month, one-offs apart. Spending is positive. */
export interface Usual {
  status: (typeof USUAL_STATUSES)[number];
  /** Whether it comes in a few lumps a year, so that only a whole year shows its level. */
  lumpy: boolean;
  /** The accounts whose statements it needs. */
  accounts: Account[];
  /** The months that it rests on, oldest first, and what was spent in each. */
  months: IsoMonth[];
  amounts: Minor[];
  /** Null when no month is covered: unknown, not zero. */
  average: Minor | null;
  median: Minor | null;
}

/** Which months to average: the latest `count` covered ones before a month. By default, 12 before this one. */
export interface Window {
  before?: IsoMonth;
  count?: number;
}

/** The usual month of a category or a group, or of all spending if there is none. */
export function usualOf(history: History, category: string | undefined, window: Window = {}): Usual {
  const { before = monthOf(history.view.today), count = YEAR } = window;
  const accounts = category === undefined ? history.accounts : carriersOf(history, category, before);
  const months = history.months.filter((month) => month < before && history.covers(month, accounts)).slice(-count);
  const amounts = months.map((month) => routineSpending(history.sheet(month), category));
  const lumpy = category !== undefined && LUMPY.some((each) => isUnder(category, each));
  const middle = median(amounts);
  if (middle === null) return { status: "unavailable", lumpy, accounts, months, amounts, average: null, median: null };
  const status = months.length < (lumpy ? YEAR : FEWEST_MONTHS) ? "low_confidence" : "ok";
  const average = roundHalfAway(sumBy(amounts, (amount) => amount) / months.length);
  return { status, lumpy, accounts, months, amounts, average, median: roundHalfAway(middle) };
}

/** A scope's usual month in one currency, with the sheets of the months that it rests on. Null if none is covered. */
export function usualIn(view: HouseholdView, scope: Scope, currency: Currency, category?: string) {
  const history = historiesOf(view, scope).find((each) => each.currency === currency);
  if (!history) return null;
  const { average, status, months } = usualOf(history, category);
  return average === null ? null : { average, status, sheets: months.map(history.sheet) };
}

/** The usual month of each category that had spending in the latest year of data, largest first. */
export function usualByCategory(history: History, window: Window = {}): (Usual & { category: CategoryId })[] {
  const sheets = latestYear(history)(window.before ?? monthOf(history.view.today));
  return categoriesOn(sheets)
    .map((category) => ({ category, ...usualOf(history, category, window) }))
    .sort((a, b) => (b.average ?? 0) - (a.average ?? 0));
}

/** The categories with spending on some sheets, one-offs apart. */
export function categoriesOn(sheets: Sheet[]): CategoryId[] {
  return [...new Set(sheets.flatMap(({ cells }) => cells.map(({ category }) => category)))];
}

/** A sheet's cells in a category or a group, or all of them. */
export function cellsUnder(sheet: Sheet, category: string | undefined): Cell[] {
  return category === undefined ? sheet.cells : cellIndex(sheet)(category);
}

/** What a month spent in a category or a group, or in all, without one-offs. */
export function routineSpending(sheet: Sheet, category?: string): Minor {
  return sumBy(cellsUnder(sheet, category), ({ spent }) => spent);
}

const cellIndex = oncePer(({ cells }: Sheet) =>
  memoize((category: string) => cells.filter((cell) => isUnder(cell.category, category))),
);

const latestYear = oncePer((history: History) =>
  memoize((before: IsoMonth) => {
    const sheets: Sheet[] = [];
    for (const month of history.months.toReversed()) {
      if (sheets.length === YEAR) break;
      if (month < before && history.sheet(month).entries.length > 0) sheets.push(history.sheet(month));
    }
    return sheets;
  }),
);

/** The accounts whose statements a category's average needs: those that pay a tenth or more of it. */
function carriersOf(history: History, category: string, before: IsoMonth): Account[] {
  const sheets = latestYear(history)(before);
  const cells = sheets.flatMap((sheet) => cellsUnder(sheet, category));
  const paces = [...groupBy(cells, ({ account }) => account)].map(([account, own]) => {
    const known = sheets.filter(({ month }) => history.covers(month, [account])).length;
    return { account, pace: Math.abs(sumBy(own, ({ spent }) => spent)) / Math.max(known, 1) };
  });
  const total = sumBy(paces, ({ pace }) => pace);
  const carriers = paces.filter(({ pace }) => pace >= total * MINOR_CARRIER).map(({ account }) => account);
  // Once an account is closed, or before it is opened, its share is spent on the others.
  const isAlwaysOpen = ({ month }: Sheet) => !history.covers(month) || history.covers(month, carriers);
  return carriers.length > 0 && sheets.every(isAlwaysOpen) ? carriers : history.accounts;
}
