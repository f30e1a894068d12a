import { groupOf } from "../../base/categories/tree.ts";
import { fold, wordsOf } from "../../base/text/words.ts";
import { amountFinder } from "./equal-amounts.ts";
import type { Moves } from "./leg.ts";
import { isWordedAsOwnMove, type Leg, signOfTrade } from "./leg.ts";

const DAYS_TO_REVERSE = 10;
const SHARE_OF_WORDS = 0.75;
const UNDONE =
  /\b(?:revers(?:al|ed)|unpaid|returned|storn\w+|ru(?:e)?ck(?:lastschrift|buchung)|annul\w*|rejet|impaye|extourne|insoluto)\b/;

/**
 * Each row that the bank took back, and the row that did so: the opposite amount on the same account, days later, with
 * like text. A shop's refund is not one, since the purchase did happen. `free` are oldest first.
 */
export function findReversals<Row extends Leg>(free: readonly Row[]): Moves<Row> {
  const credits = free.filter(({ amountMinor }) => amountMinor > 0);
  const sizes = new Set(credits.map(({ amountMinor }) => amountMinor));
  const debits = free.filter(({ amountMinor }) => sizes.has(-amountMinor));
  const debitsOf = amountFinder(debits, DAYS_TO_REVERSE, DAYS_TO_REVERSE);
  const taken = new Set<Row>();
  return credits.flatMap((credit): Moves<Row> => {
    const fitting = debitsOf(-credit.amountMinor, credit).filter(
      (row) => row.account === credit.account && !taken.has(row) && undoEachOther(row, credit),
    );
    const debit = fitting.findLast(({ date }) => date <= credit.date) ?? fitting[0];
    if (!debit) return [];
    taken.add(debit);
    return [
      [debit, { evidence: "reversal", account: null, related: credit }],
      [credit, { evidence: "reversal", account: null, related: debit }],
    ];
  });
}

function undoEachOther(debit: Leg, credit: Leg): boolean {
  if (debit.date <= credit.date && saysUndone(credit)) return !isBought(debit, credit) || areAlike(debit, credit);
  if (debit.date >= credit.date && saysUndone(debit)) return true;
  // Whether the machine never paid out or the notes were paid in again, nothing was spent.
  if (debit.operation === "atm" && debit.date <= credit.date && isCashBack(credit)) return true;
  if (debit.date > credit.date || isBought(debit, credit) || isEarned(credit)) return false;
  // Money that goes to savings and comes back has moved twice.
  return !(isWordedAsOwnMove(debit) && isWordedAsOwnMove(credit)) && areAlike(debit, credit);
}

function isCashBack({ operation, merchant }: Leg): boolean {
  return operation === "atm" || (operation === "refund" && merchant.kind === "unknown");
}

function saysUndone({ description, bankType }: Leg): boolean {
  return UNDONE.test(fold(`${description} ${bankType ?? ""}`));
}

// Many banks give a purchase no word of its own.
function isBought(debit: Leg, credit: Leg): boolean {
  const { operation, account, merchant } = debit;
  if (operation !== null) return operation === "purchase";
  if (account.type === "credit" || account.type === "wallet" || signOfTrade(debit)) return true;
  return credit.operation === "refund" || credit.merchant.key === merchant.key;
}

function isEarned(credit: Leg): boolean {
  const category = signOfTrade(credit)?.category;
  return category !== undefined && groupOf(category) === "income" && credit.operation !== "refund";
}

function areAlike(one: Leg, other: Leg): boolean {
  if (one.counterpartyAccount && other.counterpartyAccount)
    return one.counterpartyAccount === other.counterpartyAccount;
  if (one.merchant.key === other.merchant.key && !one.merchant.unnamed) return true;
  const [fewer, more] = [one, other]
    .map(({ description }) => [...new Set(wordsOf(description))].filter((word) => /^\p{L}{3}/u.test(word)))
    .sort((a, b) => a.length - b.length) as [string[], string[]];
  const shared = fewer.filter((word) => more.includes(word)).length;
  return shared > 1 && shared >= SHARE_OF_WORDS * fewer.length;
}
