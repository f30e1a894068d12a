import { compareText, groupBy, sumBy } from "../../../base/collections/group.ts";
import { monthOf } from "../../../base/dates/dates.ts";
import { type Period, within } from "../../../base/dates/periods.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringIn } from "../../recurring/recurring.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { accountsHeldIn, type Scope } from "../../scope/scope.ts";
import { basisOf } from "../basis.ts";
import { type Due, dueIn, isOwnTransfer, isUnpaid } from "./due.ts";

/** The list that a payment is shown in. Only `bills` and `card_payments` count towards the total due. */
export type Section = "bills" | "card_payments" | "subscriptions_billed_to_cards" | "transfers";

/** What is to be paid up to today + `days`, in order of date. With `withPaid`, what this month has paid comes too. */
export function billsIn(view: HouseholdView, scope: Scope, days: number, withPaid: boolean): Due[] {
  const from = `${monthOf(view.today)}-01`;
  return [...(withPaid ? paidIn(view, scope, { from, to: view.today }) : []), ...dueIn(view, scope, days)]
    .filter((due) => due.amountMinor < 0 && (isUnpaid(due) || (withPaid && due.date >= from)))
    .sort((a, b) => compareText(a.date, b.date));
}

export function sectionOf(due: Due): Section {
  if (due.billedToCard) return "subscriptions_billed_to_cards";
  if (due.kind === "card_payment") return "card_payments";
  return isOwnTransfer(due) ? "transfers" : "bills";
}

/** The positive totals of some bills in one currency. A charge to a card is owed through that card's payment alone. */
export function totalsOfBills(bills: Due[]) {
  const sum = (list: Due[], ...sections: Section[]) =>
    0 - sumBy(list, (due) => (sections.includes(sectionOf(due)) ? due.amountMinor : 0));
  const owed = (list: Due[]) => sum(list, "bills", "card_payments");
  const unpaid = bills.filter(isUnpaid);
  return {
    total_due: owed(unpaid),
    total_overdue: owed(unpaid.filter(({ status }) => status === "overdue")),
    total_billed_to_cards: sum(unpaid, "subscriptions_billed_to_cards"),
    total_transfers: sum(unpaid, "transfers"),
    total_paid: bills.length > unpaid.length ? owed(bills) - owed(unpaid) : undefined,
  };
}

/** One summary for each currency. The household's leads if it is there; the rest follow in `other_currencies`. */
export function totalsByCurrency<Totals>(view: HouseholdView, list: Due[], totalsOf: (list: Due[]) => Totals) {
  const home = currencyOfItem(view);
  const groups = [...groupBy(list, ({ currency }) => currency)].sort(([a], [b]) => +(b === home) - +(a === home));
  const [main = [home, []] as [Currency, Due[]], ...others] = groups;
  const summaryOf = ([currency, own]: [Currency, Due[]]) => ({ currency, ...totalsOf(own) });
  return { ...summaryOf(main), other_currencies: others.map(summaryOf) };
}

/** The bills and card payments that the ledger shows as paid in a period. */
function paidIn(view: HouseholdView, scope: Scope, period: Period): Due[] {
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
