import { memoize } from "../../../base/collections/memoize.ts";
import { fromMajor } from "../../../base/money/amount.ts";
import { compilePattern } from "../../../home/memory/patterns.ts";
import type { Contract } from "../../../home/memory/schemas/contract.ts";
import type { Transaction } from "../transaction.ts";

// How the memory's patterns find transactions. Each test remembers its answers, so make it once and ask it often.

export type Test = (transaction: Transaction) => boolean;

const DEFAULT_TOLERANCE_PCT = 3;

/** Finds a pattern in the merchant's key or name. */
export function inMerchant(pattern: string): Test {
  const finds = memoize(compilePattern(pattern));
  return ({ merchant }) => finds(merchant.key) || finds(merchant.name);
}

/** Finds a pattern in the bank's own text. */
export function inDescription(pattern: string): Test {
  const finds = memoize(compilePattern(pattern));
  return ({ description }) => finds(description);
}

/** Finds a pattern in the merchant or the bank's text, whichever way the money goes: an asset's `bank_match`. */
export function inAnyText(pattern: string): Test {
  const [byMerchant, byDescription] = [inMerchant(pattern), inDescription(pattern)];
  return (transaction) => byMerchant(transaction) || byDescription(transaction);
}

/** Finds the booked payments of a loan's `payment_match` or a contract's `merchant_match`, with its `amount_match`. */
export function isPaymentOf(pattern: string, amountMatch?: Contract["amount_match"]): Test {
  const isNamed = inAnyText(pattern);
  const isOfSize: Test = ({ amountMinor, currency }) => {
    if (!amountMatch) return true;
    const wanted = fromMajor(amountMatch.amount, currency);
    return Math.abs(-amountMinor - wanted) * 100 <= wanted * (amountMatch.tolerance_pct ?? DEFAULT_TOLERANCE_PCT);
  };
  // A debit on the loan's own account is money lent or interest charged, never an instalment.
  const isPayment: Test = ({ amountMinor, pending, account }) => amountMinor < 0 && !pending && account.type !== "loan";
  return (transaction) => isPayment(transaction) && isOfSize(transaction) && isNamed(transaction);
}
