import { isUnder } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import { addMonths, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import { isOneOff } from "../../scope/flows.ts";
import { firstSeenOn } from "../anomalies/merchants.ts";
import { basisOf } from "../averages/averages.ts";
import type { History } from "../averages/history.ts";
import { type Cell, largestPayments, type Sheet, spentOn } from "../averages/sheet.ts";
import { cellsUnder, usualOf } from "../averages/usual.ts";
import { comparableTo, paymentLine } from "./payments.ts";

export const PAYMENT_CLASSES = ["one_off", "recurring", "new_merchant", "habitual"] as const;

type PaymentClass = (typeof PAYMENT_CLASSES)[number];

const TOP_MERCHANTS = 10;
const TOP_PAYMENTS = 5;

/** One merchant's payments of one class. */
interface Line {
  key: string;
  merchant: string;
  class: PaymentClass;
  spent: Minor;
  count: number;
  /** Its transactions in the month explained. */
  ids: number[];
  /** Its total over the earlier months, then its share of their average. */
  usual: Minor;
}

/** Why a month's spending in a category, a group or in all differs from the usual. */
export function explainMonth(history: History, month: IsoMonth, category: string | undefined) {
  const { view, currency } = history;
  const { past, upToDay } = comparableTo(history, month);
  const usual = usualOf(past, category, { before: month });
  const entries = spendingOn(history.sheet(month), category);
  // With no earlier month, every merchant would look new.
  const classify = (entry: Entry) => classOf(view, entry, usual.average === null ? null : month);
  const earlier = usual.months.flatMap((each) => cellsUnder(past.sheet(each), category).flatMap(linesOfCell(view)));
  const lines = compare(linesOf(entries, classify), earlier, usual.months.length);
  const figuresOf = (own: Line[]) => {
    const [spent, level] = [sumBy(own, (line) => line.spent), sumBy(own, (line) => line.usual)];
    const against = usual.average === null ? { usual: null, delta: null } : { usual: level, delta: spent - level };
    return { spent, ...against, count: sumBy(own, ({ count }) => count) };
  };
  const lastYear = addMonths(month, -12);
  const explanation = {
    currency,
    spent: spentOn(entries),
    usual: usual.average,
    excess: usual.average === null ? null : spentOn(entries) - usual.average,
    basis: { ...basisOf(usual), up_to_day: upToDay },
    classes: PAYMENT_CLASSES.map((name) => ({
      class: name,
      ...figuresOf(lines.filter((line) => line.class === name)),
    })),
    merchants: lines.slice(0, TOP_MERCHANTS).map((line) => ({ ...line, ...figuresOf([line]) })),
    other_merchants: figuresOf(lines.slice(TOP_MERCHANTS)),
    top_transactions: largestPayments(entries, TOP_PAYMENTS).map((one) => ({
      ...paymentLine(one),
      class: classify(one),
    })),
    same_month_last_year: history.covers(lastYear, usual.accounts)
      ? { month: lastYear, spent: spentOn(spendingOn(past.sheet(lastYear), category)) }
      : null,
  };
  // A month that no statement has is a gap: it did not fall short of the usual.
  const isKnown = history.sheet(month).entries.length > 0 || history.covers(month, usual.accounts);
  const unknown = { spent: null, excess: null, classes: [], merchants: [], other_merchants: undefined };
  return isKnown ? explanation : { ...explanation, ...unknown };
}

function spendingOn(sheet: Sheet, category: string | undefined): Entry[] {
  return sheet.entries.filter((entry) => entry.flow === "spending" && (!category || isUnder(entry.category, category)));
}

/** The class of a payment. A merchant counts as new only if it first appears in the `explained` month. */
export function classOf(view: HouseholdView, entry: Entry, explained: IsoMonth | null): PaymentClass {
  if (isOneOff(entry)) return "one_off";
  if (seriesOf(view, entry.transaction)) return "recurring";
  const first = explained && firstSeenOn(view, entry.transaction);
  return first && monthOf(first) === explained ? "new_merchant" : "habitual";
}

function linesOf(entries: Entry[], classify: (entry: Entry) => PaymentClass): Line[] {
  return [...groupBy(entries, (entry) => `${classify(entry)} ${entry.transaction.merchant.key}`)].map(([key, own]) => {
    const first = own[0] as Entry;
    const merchant = first.transaction.merchant.name;
    const ids = [...new Set(own.map(({ transaction }) => transaction.id))];
    return { key, merchant, class: classify(first), spent: spentOn(own), count: ids.length, ids, usual: 0 };
  });
}

const linesOfCell = oncePer((view: HouseholdView) =>
  oncePer((cell: Cell) => linesOf(cell.entries, (entry) => classOf(view, entry, null))),
);

/** Gives each of the month's lines its usual amount, and adds the usual lines that it lacks. Largest gap first. */
function compare(now: Line[], earlier: Line[], months: number): Line[] {
  const lines = new Map(now.map((line) => [line.key, line]));
  for (const line of earlier) {
    const known = lines.get(line.key) ?? { ...line, spent: 0, count: 0, ids: [] };
    known.usual += line.spent;
    lines.set(line.key, known);
  }
  // Rounding the running total, not each share, makes the shares add up to the average to the cent.
  let total = 0;
  let given = 0;
  const rank = (line: Line) => PAYMENT_CLASSES.indexOf(line.class);
  for (const line of [...lines.values()].sort((a, b) => rank(a) - rank(b))) {
    total += line.usual;
    line.usual = roundHalfAway(total / Math.max(months, 1)) - given;
    given += line.usual;
  }
  return [...lines.values()].sort((a, b) => Math.abs(b.spent - b.usual) - Math.abs(a.spent - a.usual));
}
