import { type CategoryId, UNCATEGORIZED } from "../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { namesCounterparty } from "../../view/classification/similar.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { DoubtfulPair } from "../../view/transfers/match.ts";
import { doubtsOf } from "./doubts.ts";

/** Rows that one correction would settle. */
export interface ReviewItem {
  /** The newest of them, which is the one to correct. */
  example: Transaction;
  count: number;
  /** Their signed sum. */
  stakeMinor: Minor;
  currency: Currency;
  /** What they count as for now; null when uncategorised. */
  category: CategoryId | null;
  /** The best guess that was not sure enough. */
  hint: CategoryId | null;
}

/** What the user could settle, with the most money first. Amounts with no rate to the home currency come last. */
export function reviewOf(view: HouseholdView): { merchants: ReviewItem[]; transfers: DoubtfulPair<Transaction>[] } {
  const isHome = (currency: Currency) => Number(currency === view.settings.currency);
  const transfers = view.transfers.doubts.toSorted(
    (a, b) => isHome(b.credit.currency) - isHome(a.credit.currency) || b.credit.amountMinor - a.credit.amountMinor,
  );
  const merchants = [...groupBy(unsureEntries(view), questionOf).values()]
    .map((entries) => itemOf(view, entries))
    .sort((a, b) => isHome(b.currency) - isHome(a.currency) || Math.abs(b.stakeMinor) - Math.abs(a.stakeMinor));
  return { merchants, transfers };
}

/** `reviewOf` without the merchants and pairs that a doubt already asks about. */
export function beyondDoubts(view: HouseholdView): ReturnType<typeof reviewOf> {
  const asked = new Set(doubtsOf(view).flatMap(({ entries }) => entries.map(({ transaction }) => transaction)));
  const { merchants, transfers } = reviewOf(view);
  return {
    merchants: merchants.filter(({ example }) => !asked.has(example)),
    transfers: transfers.filter(({ debit }) => !asked.has(debit)),
  };
}

/** The entries whose category only the user can settle. */
export function unsureEntries(view: HouseholdView): Entry[] {
  // Whether these are transfers comes first: a category would rule it out.
  const inDoubt = new Set(view.transfers.doubts.flatMap(({ debit, credit }) => [debit, credit]));
  return view.entries.filter(({ transaction }) => isUnsure(transaction) && !inDoubt.has(transaction));
}

// Money sent to a person may be rent or childcare, and only the user can say which.
function isUnsure({ verdict, amountMinor }: Transaction): boolean {
  if (verdict === null) return amountMinor !== 0;
  const isGuess = verdict.confidence < 1 || verdict.source === "operation";
  return isGuess && [UNCATEGORIZED, "transfer.to_people", "transfer.from_people"].includes(verdict.category);
}

function questionOf({ transaction, amountMinor, currency }: Entry): string | number {
  return namesCounterparty(transaction) ? `${amountMinor > 0} ${currency} ${transaction.merchant.key}` : transaction.id;
}

function itemOf(view: HouseholdView, entries: Entry[]): ReviewItem {
  const { transaction: example, currency } = entries.at(-1) as Entry;
  const guess = view
    .explain(example)
    .find(({ outcome, verdict }) => outcome === "unsure" && verdict?.category !== UNCATEGORIZED);
  return {
    example,
    count: entries.length,
    stakeMinor: sumBy(entries, ({ amountMinor }) => amountMinor),
    currency,
    category: example.category,
    hint: guess?.verdict?.category ?? null,
  };
}
