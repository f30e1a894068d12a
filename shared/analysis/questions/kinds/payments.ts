import { compareText, groupBy } from "../../../base/collections/group.ts";
import { namesCounterparty } from "../../../view/classification/similar.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";
import { mayNameMerchant } from "../naming.ts";
import { isWorthAsking, largeOf, summaryOf, unsureOf } from "../unexplained.ts";

/** Where the answer to each question of this file belongs. */
const ANNOTATIONS = { file: "categorization.yaml" };

/** A question for each business with no sure category and enough money at stake. */
export function merchantDrafts(view: HouseholdView): Draft[] {
  const large = new Set(largeOf(view));
  const byMerchant = groupBy(unsureOf(view), ({ transaction }) => transaction.merchant.key);
  return [...byMerchant].flatMap(([key, entries]): Draft[] => {
    const { stake, newest, count, first, last } = summaryOf(view, entries);
    if (!isWorthAsking(view, stake) || entries.every((entry) => large.has(entry))) return [];
    if (!entries.every(({ transaction }) => mayNameMerchant(view, transaction))) return [];
    const evidence = { merchant: newest.merchant.name, count, first, last, transaction: newest.id };
    return [{ kind: "merchant", subject: key, evidence, suggested_target: ANNOTATIONS, stake }];
  });
}

/**
 * One question for all the counterparties that may be people. It names none of them, since the file may reach a model.
 */
export function heldBackDrafts(view: HouseholdView): Draft[] {
  const large = new Set(largeOf(view));
  const named = [...new Set([...unsureOf(view), ...large])].filter(({ transaction }) => namesCounterparty(transaction));
  const held = [...groupBy(named, ({ transaction }) => transaction.merchant.key).values()].filter(
    (entries) =>
      (isWorthAsking(view, summaryOf(view, entries).stake) || entries.some((entry) => large.has(entry))) &&
      entries.some(({ transaction }) => !mayNameMerchant(view, transaction)),
  );
  if (held.length === 0) return [];

  const byDate = held.flat().sort((a, b) => compareText(a.date, b.date));
  const { stake, count, first, last } = summaryOf(view, byDate);

  const evidence = { counterparties: held.length, count, first, last };
  return [{ kind: "held-back", subject: "", evidence, suggested_target: ANNOTATIONS, stake }];
}

/** A question for each large one-off payment. One to a person is left to `heldBackDrafts`. */
export function largeDrafts(view: HouseholdView): Draft[] {
  return largeOf(view).flatMap(({ transaction, date, amountMinor, currency }): Draft[] => {
    const merchant = namesCounterparty(transaction) ? transaction.merchant : null;
    if (merchant && !mayNameMerchant(view, transaction)) return [];
    const stake = { minor: amountMinor, currency };
    // Not the row's id, which changes when an import is undone and made again.
    const subject = `${date}:${-transaction.amountMinor}:${merchant?.key ?? "unnamed"}`;
    const evidence = { ...(merchant && { merchant: merchant.name }), date, transaction: transaction.id };
    return [{ kind: "large", subject, evidence, suggested_target: ANNOTATIONS, stake }];
  });
}
