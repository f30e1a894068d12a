import { oncePer } from "../../base/collections/memoize.ts";
import { within } from "../../base/dates/periods.ts";
import { fold } from "../../base/text/words.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Leg } from "./leg.ts";
import type { Wordings } from "./wordings.ts";

const APPS = /paypal|venmo|cash ?app|apple cash|satispay|lydia/;

/** The payment app that a text names, if any. */
export function appNamedIn(text: string): string | undefined {
  return APPS.exec(fold(text))?.[0].replace(" ", "");
}

/** Whether an account is a payment app's. One that is held as checking still draws on the bank. */
export const isWallet = oncePer(
  ({ type, name }: Account) => type === "wallet" || (type === "checking" && appNamedIn(name) !== undefined),
);

/** Whether a wallet's credit is drawn in to pay for a purchase of the same day, and is not that purchase's refund. */
export function fundsPurchase(credit: Leg, wordings: Wordings): boolean {
  if (!isWallet(credit.account) || credit.amountMinor <= 0) return false;
  if (credit.merchant.kind === "person" || wordings.refundedBy(credit)?.amountMinor === -credit.amountMinor)
    return false;
  const sameDay = within(wordings.rowsOn(credit.account), { from: credit.date, to: credit.date });
  return sameDay.some(({ amountMinor }) => amountMinor === -credit.amountMinor);
}

/** Whether a wallet's row moves money to or from a bank. Unlike a payment, such a row names no other party. */
export function isWalletsOwn(row: Leg, wordings: Wordings): boolean {
  if (!isWallet(row.account)) return false;
  return fundsPurchase(row, wordings) || (row.counterparty === null && namesParties(wordings.rowsOn(row.account)));
}

const namesParties = oncePer((rows: readonly Leg[]) => rows.some(({ counterparty }) => counterparty !== null));
