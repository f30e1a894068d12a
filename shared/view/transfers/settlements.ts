import { compareText, groupBy, sumBy } from "../../base/collections/group.ts";
import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Books } from "./books.ts";
import type { Moves } from "./leg.ts";
import { type Leg, signOfTrade } from "./leg.ts";

/** A run of a card's days, by their places in its list of days. */
interface Cycle {
  start: number;
  end: number;
  isWholeCard: boolean;
  /** It has so many days that few sums are like its own. */
  isLong: boolean;
}

const LONGEST_CYCLE_DAYS = 37;
const LONG_CYCLE_DAYS = 20;
const DAYS_TO_SETTLE = 45;

/**
 * The debits that each equal the sum of a card's rows over a cycle, as with a deferred-debit card, whose file shows no
 * payment. `free` are the rows with no other leg, oldest first.
 */
export function findSettlements<Row extends Leg>(
  free: readonly Row[],
  cards: Account[],
  books: Books<Row>,
): Moves<Row> {
  if (cards.length === 0) return [];
  const debits = free.filter((row) => row.amountMinor < 0 && row.account.type !== "credit" && !isShop(row));
  return cards.flatMap((card) => {
    const rows = books.wordings.rowsOn(card).filter(({ pending }) => !pending);
    // A cycle closes on the day of purchase at some banks, and on the day of booking at others.
    const datings = [(row: Leg) => row.date, (row: Leg) => row.otherDate ?? row.date];
    const inCurrency = debits.filter(({ currency }) => currency === card.currency);
    const found = datings.flatMap((dateOf) => settling(inCurrency, card, cycleFinder(rows, dateOf), books));
    return [...new Set(found)].map((debit): Moves<Row>[number] => [debit, { evidence: "settlement", account: card }]);
  });
}

// A bank may call the settlement a card purchase, or file it under a category, so only a brand rules it out.
function isShop(row: Leg): boolean {
  return signOfTrade(row)?.source === "brand";
}

// Some run of days adds up to one debit in a hundred by chance. So the debit must also name the card, or pay all of
// it, or most debits with its wording must pay a cycle too: long ones, or ones that follow each other.
function settling<Row extends Leg>(debits: Row[], card: Account, cyclesOf: (debit: Leg) => Cycle[], books: Books<Row>) {
  const matches = debits.flatMap((debit) => cyclesOf(debit).map((cycle) => ({ debit, ...cycle })));
  return [...groupBy(matches, ({ debit }) => books.wordings.of(debit))].flatMap(([wording, alike]) => {
    const isUsual = 2 * alike.length >= cyclesCovered(wording.rows, books.wordings.rowsOn(card));
    const [starts, ends] = [new Set(alike.map(({ start }) => start)), new Set(alike.map(({ end }) => end))];
    const longSums = new Set(alike.flatMap(({ debit, isLong }) => (isLong ? debit.amountMinor : [])));
    return alike
      .filter(({ debit, start, end, isWholeCard, isLong }) => {
        if (isWholeCard || debit.operation === "card_payment") return true;
        if (["number", "last_digits"].includes(books.mentionOf(debit, card) ?? "")) return true;
        return isUsual && (starts.has(end) || ends.has(start) || (isLong && longSums.size > 1));
      })
      .map(({ debit }) => debit);
  });
}

function cyclesCovered(debits: readonly Leg[], onCard: readonly Leg[]): number {
  return within(debits, { from: onCard[0]?.date, to: onCard.at(-1)?.date }).length;
}

/** Finds the runs of days, shortly before a debit, over which some rows add up to it. */
function cycleFinder(rows: readonly Leg[], dateOf: (row: Leg) => IsoDate): (debit: Leg) => Cycle[] {
  let total = 0;
  const days = [...groupBy(rows, dateOf)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([date, own], start) => {
      const before = total;
      total += sumBy(own, ({ amountMinor }) => amountMinor);
      return { date, start, before, after: total };
    });
  const startingAt = groupBy(days, ({ before }) => before);

  return ({ date, amountMinor }) =>
    within(days, { from: addDays(date, -DAYS_TO_SETTLE), to: addDays(date, 1) }).flatMap((last) =>
      (startingAt.get(last.after - amountMinor) ?? [])
        .filter((first) => first.start <= last.start && addDays(first.date, LONGEST_CYCLE_DAYS) >= last.date)
        .map(({ start, date: opens }) => {
          const [end, isLong] = [last.start + 1, addDays(opens, LONG_CYCLE_DAYS) <= last.date];
          return { start, end, isLong, isWholeCard: end - start === days.length && rows.length > 1 };
        }),
    );
}
