import { INTERNAL, REVERSED } from "../../../base/categories/tree.ts";
import type { Reason } from "../reasons.ts";
import { certain, NO_OPINION, type Step } from "../step.ts";
import type { Transaction } from "../transaction.ts";
import { instalmentCategory, paysLoan } from "./instalment.ts";

/** Categorises transfers, funding, settlements and reversals. It outranks corrections, or money would count twice. */
export const transferLink: Step = {
  name: "transfer_link",
  prepare({ transfers }, later) {
    const reasons = new Map<Transaction, Reason>();
    for (const { debit, credit, evidence } of transfers.links) reasons.set(debit, evidence).set(credit, evidence);
    return (transaction) => {
      const other = transaction.transferWith;
      if (other && paysLoan(transaction)) return certain("instalment", instalmentCategory(transaction, later), other);
      if (other) return certain(reasons.get(transaction) as Reason, INTERNAL, other);

      const { evidence, related } = transfers.moves.get(transaction) ?? {};
      if (evidence === "reversal") return certain(evidence, REVERSED, related);
      return evidence === "funding" || evidence === "settlement" ? certain(evidence, INTERNAL, related) : NO_OPINION;
    };
  },
};
