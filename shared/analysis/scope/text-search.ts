import { memoize, oncePer } from "../../base/collections/memoize.ts";
import type { Minor } from "../../base/money/amount.ts";
import { type Currency, exponentOf } from "../../base/money/currency.ts";
import { fold } from "../../base/text/words.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";

const AMOUNT = /^[+−-]?\p{Sc}?[+−-]?(\d[\d.,'’]*)\p{Sc}?$/u;
const SPACE_IN_A_NUMBER = /(?<=\d)\s(?=\d{3}(?!\d))/g;

const foldedTexts = oncePer((_: HouseholdView) => memoize(fold));

/**
 * A test of whether a transaction holds every word of a search, in its merchant, the bank's text, its note or its
 * amount. `partMinor` is the amount of one part of a split. It reads real names, so it is for the owner only.
 */
export function searchFor(view: HouseholdView, query: string) {
  const folded = fold(query).trim();
  // A currency sign on its own, as in "12,50 €", is no word to look for.
  const words = folded.split(/\s+/).filter((word) => !/^\p{Sc}?$/u.test(word));
  const terms = words.map((word) => ({ isInText: textTest(view, word), isAmount: amountTest(word) }));
  const isSpacedAmount = words.length > 1 ? amountTest(words.join(" ").replace(SPACE_IN_A_NUMBER, "")) : null;
  return (transaction: Transaction, partMinor = transaction.amountMinor): boolean =>
    fits(isSpacedAmount, transaction, partMinor) ||
    terms.every(({ isInText, isAmount }) => fits(isAmount, transaction, partMinor) || isInText(transaction));
}

function textTest(view: HouseholdView, word: string) {
  const folded = foldedTexts(view);
  const holdsWord = (text: string) => folded(text).includes(word);
  return ({ merchant, description, note }: Transaction) =>
    holdsWord(description) || holdsWord(merchant.name) || (note !== null && holdsWord(note));
}

function fits(test: AmountTest | null, { amountMinor, currency }: Transaction, partMinor: Minor): boolean {
  return test !== null && (test(amountMinor, currency) || test(partMinor, currency));
}

type AmountTest = (minor: Minor, currency: Currency) => boolean;

/** An amount is found while it is still being typed: 12 finds 12.00 to 12.99, and 12.5 finds 12.50 to 12.59. */
function amountTest(word: string): AmountTest | null {
  const written = AMOUNT.exec(word)?.[1];
  if (!written) return null;
  const rangesIn = memoize((currency: Currency) =>
    readingsOf(written).flatMap(([whole, fraction]) => {
      const untyped = exponentOf(currency) - fraction.length;
      const from = Number(whole + fraction) * 10 ** untyped;
      return untyped < 0 ? [] : [{ from, below: from + 10 ** untyped }];
    }),
  );
  return (minor, currency) =>
    rangesIn(currency).some(({ from, below }) => Math.abs(minor) >= from && Math.abs(minor) < below);
}

/** The last mark is the decimal one, or else, before three digits, it may group thousands. */
function readingsOf(written: string): [whole: string, fraction: string][] {
  const groups = written.split(/\D/);
  if (groups.length === 1) return [[written, ""]];
  const last = groups.at(-1) as string;
  const decimal: [string, string] = [groups.slice(0, -1).join(""), last];
  return last.length === 3 ? [decimal, [groups.join(""), ""]] : [decimal];
}

/** Tests for a text in the bank's words, the merchant or the note. It reads real names, so it is for the owner only. */
export function holdsText(text: string): (transaction: Transaction) => boolean {
  const wanted = fold(text);
  return ({ description, merchant, note }) =>
    wanted === "" || [description, merchant.name, note ?? ""].some((own) => fold(own).includes(wanted));
}
