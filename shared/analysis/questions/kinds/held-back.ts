import { compareText, groupBy } from "../../../base/collections/group.ts";
import { namesCounterparty } from "../../../view/classification/similar.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";
import { mayNameMerchant } from "../naming.ts";
import { isWorthAsking, largeOf, summaryOf, unsureOf } from "../unexplained.ts";

/** One question, with no name in it, for all the counterparties that would have their own if they were businesses. */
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

  return [
    {
      kind: "held-back",
      subject: "",

      evidence: { counterparties: held.length, count, first, last },
      suggested_target: { file: "categorization.yaml" },
      stake,
    },
  ];
}
