import { type CategoryId, isExpense, REFUND } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { memoize } from "../../../base/collections/memoize.ts";
import { countWhile } from "../../../base/dates/periods.ts";
import { namesCounterparty } from "../similar.ts";
import { certain, NO_OPINION, type Step } from "../step.ts";
import type { Transaction } from "../transaction.ts";

/** Money back from a merchant takes the category of what was bought there, so that the two net out. */
export const refunds: Step = {
  name: "refund",
  prepare({ transactions, wordings }, later) {
    const payers = new Set(
      transactions.filter(({ amountMinor }) => amountMinor > 0).map(({ merchant }) => merchant.key),
    );
    const debits = groupBy(
      transactions.filter(({ amountMinor, merchant }) => amountMinor < 0 && payers.has(merchant.key)),
      ({ merchant }) => merchant.key,
    );
    const historyOf = memoize((key: string) => historyFrom(debits.get(key) ?? []));

    let amounts: Set<number> | undefined;
    const standsAlone = ({ merchant, amountMinor }: Transaction) => {
      if (debits.has(merchant.key)) return false;
      amounts ??= new Set(transactions.map((row) => row.amountMinor));
      return !amounts.has(-amountMinor);
    };

    const atSameMerchant = (credit: Transaction, category: CategoryId | undefined) => {
      if (!debits.has(credit.merchant.key)) return undefined;
      const { purchases, bySize, spent } = historyOf(credit.merchant.key);
      // With nothing else to go by, more than was ever spent there is no refund: people also work where they shop.
      if (!category && credit.operation !== "refund" && credit.amountMinor > spent) return undefined;
      return latestBy(bySize.get(credit.amountMinor) ?? [], credit) ?? latestBy(purchases, credit) ?? purchases[0];
    };

    return (credit) => {
      if (credit.amountMinor <= 0) return NO_OPINION;
      // With no purchase to net against, a shop's category would go below zero for no reason that a report can show.
      if (credit.operation === "refund" && standsAlone(credit)) return certain("lone_refund", REFUND);
      if (!namesCounterparty(credit)) return NO_OPINION;
      const category = later(credit)?.category;
      if (category && category !== REFUND && !isExpense(category)) return NO_OPINION;
      const purchase = atSameMerchant(credit, category) ?? (category ? undefined : wordings.refundedBy(credit));
      if (!purchase || (purchase.category && !isExpense(purchase.category))) return NO_OPINION;
      return certain("refund", purchase.category ?? REFUND, purchase);
    };
  },
};

function historyFrom(debits: Transaction[]) {
  const purchases = debits.filter(({ category }) => category !== null && isExpense(category));
  const sizeOf = ({ amountMinor }: Transaction) => -amountMinor;
  return { purchases, bySize: groupBy(purchases, sizeOf), spent: sumBy(purchases, sizeOf) };
}

function latestBy(purchases: Transaction[], credit: Transaction): Transaction | undefined {
  return purchases[countWhile(purchases, ({ date }) => date <= credit.date) - 1];
}
