import { groupBy } from "../../../base/collections/group.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";
import { mayNameMerchant } from "../naming.ts";
import { isWorthAsking, largeOf, summaryOf, unsureOf } from "../unexplained.ts";

/** A question for each business with no sure category and enough money at stake. */
export function merchantDrafts(view: HouseholdView): Draft[] {
  const large = new Set(largeOf(view));
  const byMerchant = groupBy(unsureOf(view), ({ transaction }) => transaction.merchant.key);
  return [...byMerchant].flatMap(([key, entries]): Draft[] => {
    const { stake, newest, count, first, last } = summaryOf(view, entries);
    if (!isWorthAsking(view, stake) || entries.every((entry) => large.has(entry))) return [];
    if (!entries.every(({ transaction }) => mayNameMerchant(view, transaction))) return [];
    const merchant = newest.merchant.name;

    return [
      {
        kind: "merchant",
        subject: key,

        evidence: { merchant, count, first, last, transaction: newest.id },
        suggested_target: { file: "categorization.yaml" },
        stake,
      },
    ];
  });
}
