import { compareText, groupBy } from "../../../base/collections/group.ts";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import { SLOWEST_PAYMENT_DAYS } from "../../../view/transfers/leg.ts";

/** A payment to a card, with those of its two legs that the ledger holds. */
export interface CardPayment {
  date: IsoDate;
  /** Positive. */
  amountMinor: Minor;
  debit: Transaction | null;
  credit: Transaction | null;
}

/** Whether a row on a card pays it off, as opposed to being a charge or a refund. */
export function isPaymentOnCard({ amountMinor, category, transferWith }: Transaction): boolean {
  return amountMinor > 0 && (transferWith !== null || category === "transfer.internal");
}

/** Whether a row on another account pays one of the imported cards. */
export function paysLoadedCard({ amountMinor, otherAccount, verdict }: Transaction): boolean {
  return amountMinor < 0 && (otherAccount?.type === "credit" || verdict?.source === "card_loaded");
}

/**
 * The payments of each card, oldest first. A debit that is tied to no card goes to the card that its merchant has paid
 * before, else to the one that it fits best among those with no known payer. `misfit` is lower for a better fit.
 */
export function paymentsByCard(
  rowsByCard: Map<Account, Transaction[]>,
  debits: readonly Transaction[],
  misfit: (card: Account, payments: CardPayment[]) => number,
): Map<Account, CardPayment[]> {
  const named = groupBy(debits, ({ otherAccount }) => otherAccount);
  const nameless = groupBy(named.get(null) ?? [], ({ merchant }) => merchant.key);
  for (const [wording, rows] of nameless) {
    const free = [...rowsByCard.keys()].filter((card) => !named.has(card) && card.currency === rows[0]?.currency);
    const fit = (card: Account) => misfit(card, paired(rows, []));
    const card =
      debits.findLast(({ merchant, otherAccount }) => otherAccount && merchant.key === wording)?.otherAccount ??
      free.sort((a, b) => fit(a) - fit(b))[0];
    if (card) named.set(card, (named.get(card) ?? []).concat(rows));
  }
  return new Map(
    [...rowsByCard].map(([card, own]) => [card, paired(named.get(card) ?? [], own.filter(isPaymentOnCard))]),
  );
}

function paired(debits: Transaction[], credits: Transaction[]): CardPayment[] {
  const left = new Set(credits);
  const payments: CardPayment[] = debits.map((debit) => {
    const near = within(credits, {
      from: addDays(debit.date, -SLOWEST_PAYMENT_DAYS),
      to: addDays(debit.date, SLOWEST_PAYMENT_DAYS),
    });
    const credit =
      near.find((row) => row === debit.transferWith) ??
      near.find((row) => left.has(row) && !row.transferWith && row.amountMinor === -debit.amountMinor) ??
      null;
    if (credit) left.delete(credit);
    return { date: debit.date, amountMinor: credit?.amountMinor ?? -debit.amountMinor, debit, credit };
  });
  for (const credit of left) payments.push({ date: credit.date, amountMinor: credit.amountMinor, debit: null, credit });
  return payments.sort((a, b) => compareText(a.date, b.date));
}
