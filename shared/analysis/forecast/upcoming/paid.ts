import { type Period, within } from "../../../base/dates/periods.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringIn } from "../../recurring/recurring.ts";
import { accountsHeldIn, type Scope } from "../../scope/scope.ts";
import { basisOf } from "../basis.ts";
import type { Due } from "./due.ts";

/** The bills and card payments that the ledger shows as paid in a period. */
export function paidIn(view: HouseholdView, scope: Scope, period: Period): Due[] {
  const { cards } = basisOf(view);
  const held = accountsHeldIn(view, scope);
  const ofCards = cards.flatMap(({ account: card, payments }) =>
    within(payments, period).flatMap(({ debit, credit, date, amountMinor }): Due[] => {
      const account = debit?.account ?? null;
      if (!held.some((each) => each === card || each === account)) return [];
      const paid = { ...paidBy((debit ?? credit) as Transaction), date, amountMinor: -amountMinor, label: null };
      return [{ ...paid, kind: "card_payment", account, otherAccount: card, billedToCard: false }];
    }),
  );
  const listed = new Set(cards.flatMap(({ payments }) => payments.map(({ debit }) => debit)));
  const ofSeries = recurringIn(view, scope).flatMap((series) =>
    within(series.payments, period)
      .filter((payment) => payment.amountMinor < 0 && !listed.has(payment))
      .map((payment): Due => ({ ...paidBy(payment), kind: series.kind, series, liability: series.liability })),
  );
  return [...ofCards, ...ofSeries];
}

function paidBy({ date, pending, amountMinor, currency, account, otherAccount, merchant }: Transaction) {
  return {
    date,
    status: pending ? "pending" : "paid",
    amountMinor,
    currency,
    account,
    otherAccount,
    label: merchant.name,
    series: null,
    statement: null,
    liability: null,
    billedToCard: account.type === "credit",
    confidence: "high",
  } as const;
}
