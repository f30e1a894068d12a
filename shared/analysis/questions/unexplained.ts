import { groupBy, sumBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import { namesCounterparty } from "../../view/classification/similar.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { unsureEntries } from "../doubts/review.ts";
import { hasAgreement } from "../recurring/agreements.ts";
import type { Money } from "./draft.ts";

const MOST_SIGHTINGS = 2;
const OWN_WORD: readonly string[] = ["split", "own_decision", "same_merchant"];

/** The booked rows with no sure category that nothing in the memory accounts for. */
export const unsureOf = oncePer((view: HouseholdView): Entry[] =>
  unsureEntries(view).filter(({ transaction }) => isUnexplained(view, transaction)),
);

/** Payments above the threshold, to somebody seen at most twice, that nothing in the memory accounts for. */
export const largeOf = oncePer((view: HouseholdView): Entry[] => {
  const large = view.entries.filter(
    ({ amountMinor, currency, flow, transaction }) =>
      flow === "spending" &&
      -amountMinor >= scaledThreshold(view.config.memory.big_tx_threshold, currency) &&
      isUnexplained(view, transaction),
  );
  const payments = groupBy(view.transactions.filter(isPayment), ({ merchant }) => merchant.key);
  const isOneOff = (row: Transaction) =>
    !namesCounterparty(row) || (payments.get(row.merchant.key)?.length ?? 0) <= MOST_SIGHTINGS;
  return large.filter(({ transaction }) => isOneOff(transaction));
});

/** What some entries, oldest first, add up to. Only the household's currency counts, or else the first one. */
export function summaryOf(view: HouseholdView, all: Entry[]) {
  const byCurrency = groupBy(all, ({ currency }) => currency);
  const entries = byCurrency.get(view.settings.currency ?? "") ?? [...byCurrency.values()][0] ?? [];
  const [first, last] = [entries[0], entries.at(-1)] as [Entry, Entry];
  const stake: Money = { minor: sumBy(entries, ({ amountMinor }) => Math.abs(amountMinor)), currency: last.currency };
  return { stake, newest: last.transaction, count: entries.length, first: first.date, last: last.date };
}

/** Whether a sum is worth a question. */
export function isWorthAsking(view: HouseholdView, { minor, currency }: Money): boolean {
  return minor >= scaledThreshold(view.config.memory.question_min_stake, currency);
}

function isPayment({ amountMinor, pending }: Transaction): boolean {
  return amountMinor < 0 && !pending;
}

function isUnexplained(view: HouseholdView, row: Transaction): boolean {
  const hasOwnWord = row.note !== null || row.tags.length > 0 || OWN_WORD.includes(row.verdict?.source ?? "");
  return !row.pending && !hasOwnWord && !row.annotation && !hasAgreement(view.memory, row);
}
