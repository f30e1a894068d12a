import { namesCounterparty } from "../../../view/classification/similar.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";
import { mayNameMerchant } from "../naming.ts";
import { largeOf } from "../unexplained.ts";

/** A question for each large one-off payment. One to a person is left to the held-back question. */
export function largeDrafts(view: HouseholdView): Draft[] {
  return largeOf(view).flatMap(({ transaction, date, amountMinor, currency }): Draft[] => {
    const merchant = namesCounterparty(transaction) ? transaction.merchant : null;
    if (merchant && !mayNameMerchant(view, transaction)) return [];
    const stake = { minor: amountMinor, currency };
    return [
      {
        kind: "large",
        // Not the row's id, which changes when an import is undone and made again.
        subject: `${date}:${-transaction.amountMinor}:${merchant?.key ?? "unnamed"}`,

        evidence: { ...(merchant && { merchant: merchant.name }), date, transaction: transaction.id },
        suggested_target: { file: "categorization.yaml" },
        stake,
      },
    ];
  });
}
