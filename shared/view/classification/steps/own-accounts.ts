import { groupOf, INTERNAL, REFUND } from "../../../base/categories/tree.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import { isRefundOnCard } from "../../transfers/evidence.ts";
import { isWordedAsMove, signOfTrade } from "../../transfers/leg.ts";
import type { Wordings } from "../../transfers/wordings.ts";
import { certain, type Decide, NO_OPINION, type Step } from "../step.ts";
import type { Transaction } from "../transaction.ts";
import { instalmentCategory, paysLoan, RENTAL_LOAN } from "./instalment.ts";

// In euros, pounds or dollars. A smaller credit on a card may be a reward, or a refund of something bought long ago.
const LEAST_PAYMENT = { repeated: 50, once: 250 };

/** Categorises a row that has no other leg in the ledger by the accounts involved, such as a loan's or a card's. */
export const ownAccounts: Step = {
  name: "own_accounts",
  prepare({ transfers, wordings }, later) {
    return (transaction) => {
      const { account, operation, amountMinor } = transaction;
      if (transaction.transferWith) return NO_OPINION;
      // Interest charged to the loan is part of the instalments, and would otherwise count twice.
      if (account.type === "loan") return certain("on_loan_account", INTERNAL);
      if (paysLoan(transaction)) return certain("instalment", instalmentCategory(transaction, later));
      const move = transfers.moves.get(transaction);
      if (move) return move.evidence === "reversal" ? NO_OPINION : certain(move.evidence, INTERNAL, move.related);
      if (account.type === "credit")
        return amountMinor > 0 ? judgeCardCredit(transaction, wordings, later) : NO_OPINION;
      if (operation === "card_payment" && amountMinor < 0) return certain("card_not_loaded", "debt.credit_card");
      const isRentalInstalment = operation === "loan_instalment" && account.purpose === "rental" && amountMinor < 0;
      return isRentalInstalment ? certain("rental_instalment", RENTAL_LOAN) : NO_OPINION;
    };
  },
};

function isPayment(credit: Transaction, wordings: Wordings<Transaction>): boolean {
  if (isRefundOnCard(credit, wordings)) return false;
  if (isWordedAsMove(credit) || credit.operation === "direct_debit") return true;
  if (signOfTrade(credit)) return false;
  const least = wordings.of(credit).rows.length > 1 ? LEAST_PAYMENT.repeated : LEAST_PAYMENT.once;
  return credit.amountMinor >= scaledThreshold(least, credit.currency);
}

function judgeCardCredit(credit: Transaction, wordings: Wordings<Transaction>, later: Decide) {
  if (isPayment(credit, wordings)) return certain("payment_on_card", INTERNAL);
  const category = later(credit)?.category ?? REFUND;
  return category !== REFUND && groupOf(category) === "income" ? certain("credit_on_card", REFUND) : NO_OPINION;
}
