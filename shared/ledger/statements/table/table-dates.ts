import { sumBy } from "../../../base/collections/group.ts";
import { daysBetween } from "../../../base/dates/dates.ts";
import type { ReadOptions } from "../../../base/money/statement.ts";
import type { Cell } from "../format.ts";
import type { DateClue } from "../values/date-clues.ts";
import { type DateReader, inferDates } from "../values/dates.ts";
import { type DateOrder, writtenDate } from "../values/written-date.ts";
import { DAY_FIRST_LANGUAGE } from "./header-words.ts";
import type { Layout } from "./layout.ts";
import { cellAt } from "./row.ts";
import type { RowMoney } from "./row-money.ts";
import type { Candidate } from "./triage.ts";

// The euro is missing because apps that serve the whole euro area write dates the phone's way.
const DAY_FIRST_CURRENCIES = new Set(["GBP", "AUD", "NZD", "INR", "BRL"]);
// French in Canada and Spanish in the United States go with either order.
const EITHER_ORDER_CURRENCIES = new Set(["USD", "CAD"]);

/** Settles a table's date order, with all that the table has to say on it. `money` is any one row's. */
export function tableDates(
  candidates: Candidate[],
  layout: Layout,
  { isProved, money }: { isProved: boolean; money: RowMoney | undefined },
  options: ReadOptions,
): DateReader {
  function* cells(): Iterable<Cell> {
    let last: string | undefined;
    for (const { row, dateText } of candidates) {
      // Only a date's first row counts, and the rows of a day mostly stand together.
      if (dateText !== last) yield { line: row.line, text: dateText };
      last = dateText;
    }
  }
  function* witnesses(): Iterable<Cell> {
    for (const title of new Set(candidates.map(({ title }) => title))) yield* title.dates;
    for (const { row } of candidates) yield { line: row.line, text: cellAt(row, layout.otherDate) };
  }
  return inferDates(cells(), options, {
    witnesses: witnesses(),
    inSequence: isProved,
    custom: customOf(layout, money),
    clues: (orders) => closenessOf(candidates.slice(0, 500), layout, orders),
  });
}

function customOf({ columns }: Layout, money: RowMoney | undefined): DateClue | undefined {
  if (!money || EITHER_ORDER_CURRENCIES.has(money.currency)) return undefined;
  if (columns.some(({ label }) => DAY_FIRST_LANGUAGE.test(label))) {
    return { order: "dmy", reason: "language" };
  }
  if (money.currencyAssumed || !DAY_FIRST_CURRENCIES.has(money.currency)) return undefined;
  return { order: "dmy", reason: "currency", currency: money.currency };
}

/** A purchase is booked within days, so the order that puts a month between the two is wrong. */
function closenessOf(candidates: Candidate[], { otherDate }: Layout, orders: DateOrder[]): DateClue[] {
  const pairs = candidates.map(({ row, dateText }) => [writtenDate(dateText), writtenDate(cellAt(row, otherDate))]);
  const [near, far] = orders
    .map((order) => ({
      order,
      late: sumBy(pairs, ([booked, other]) => {
        const [from, to] = [other?.[order], booked?.[order]];
        return from && to && Math.abs(daysBetween(from, to)) > 20 ? 1 : 0;
      }),
    }))
    .sort((a, b) => a.late - b.late);
  if (!near || !far || near.late > 0 || far.late === 0) return [];
  return [{ order: near.order, reason: "near" }];
}
