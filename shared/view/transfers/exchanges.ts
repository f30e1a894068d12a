import { groupBy } from "../../base/collections/group.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { addDays } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Currency } from "../../base/money/currency.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import { converterInto } from "../../ledger/rates/convert.ts";
import type { Rates } from "../../ledger/rates/rates.ts";
import { type Leg, MAX_DAYS_APART, type Pair, signOfTrade } from "./leg.ts";
import type { MentionFinder } from "./mentions.ts";

// Banks keep a few percent of an exchange.
const LARGEST_SPREAD = 0.05;
// With no rate, all that is known is each currency's size, to the nearest power of ten.
const LARGEST_RATIO = 6;

/**
 * Debits and credits in two currencies that may be one sum: they agree at about the day's rate. With no rate, they must
 * be of like size, and their texts must tie them.
 */
export function findExchanges<Row extends Leg>(rows: readonly Row[], rates: Rates, mentionOf: MentionFinder) {
  if (rows.every(({ currency }) => currency === rows[0]?.currency)) return [];
  const moves = rows.filter((row) => row.operation !== "purchase" && !signOfTrade(row));
  const debits = groupBy(
    moves.filter(({ amountMinor }) => amountMinor < 0),
    ({ currency }) => currency,
  );
  const into = memoize((currency: Currency) => converterInto(currency, rates));
  const agree = (pair: Pair<Row>) => {
    const { debit, credit } = pair;
    const expected = into(credit.currency).convert(-debit.amountMinor, debit.currency, debit.date);
    if (expected !== null) return Math.abs(credit.amountMinor - expected) <= LARGEST_SPREAD * expected;
    return areOfLikeSize(pair) && areTiedByText(pair, mentionOf);
  };

  return moves.flatMap((credit) => {
    if (credit.amountMinor <= 0) return [];
    const days = { from: addDays(credit.date, -MAX_DAYS_APART), to: addDays(credit.date, 1) };
    return [...debits]
      .flatMap(([currency, own]) => (currency === credit.currency ? [] : within(own, days)))
      .map((debit) => ({ debit, credit }))
      .filter(agree);
  });
}

/** Whether two rows in two currencies have one text and one day, or one of them states the other's amount. */
export function readAsOneExchange({ debit, credit }: Pair): boolean {
  if (debit.currency === credit.currency) return false;
  if (debit.date === credit.date && debit.description === credit.description) return true;
  return quotes(debit, credit) || quotes(credit, debit);
}

function quotes({ description }: Leg, other: Leg): boolean {
  if (!description.toUpperCase().includes(other.currency)) return false;
  const figures = description.match(/\d[\d.,']*\d/g) ?? [];
  return figures.some((figure) => Number(figure.replace(/\D/g, "")) === Math.abs(other.amountMinor));
}

function areOfLikeSize({ debit, credit }: Pair): boolean {
  const sizeOf = ({ amountMinor, currency }: Leg) => Math.abs(amountMinor) / scaledThreshold(1, currency);
  const ratio = sizeOf(debit) / sizeOf(credit);
  return Math.max(ratio, 1 / ratio) <= LARGEST_RATIO;
}

function areTiedByText(pair: Pair, mentionOf: MentionFinder): boolean {
  const { debit, credit } = pair;
  if (readAsOneExchange(pair)) return true;
  if (debit.date === credit.date && debit.operation === "own_transfer" && credit.operation === "own_transfer")
    return true;
  const mentions = [mentionOf(debit, credit.account), mentionOf(credit, debit.account)];
  return mentions.some((mention) => mention !== null && mention !== "part_of_holder");
}
