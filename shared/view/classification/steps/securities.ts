import { groupOf, INVESTMENT } from "../../../base/categories/tree.ts";
import { fold } from "../../../base/text/words.ts";
import { tellsOfTrade } from "../../../ledger/statements/kinds/told-trades.ts";
import { signOfTrade } from "../../transfers/leg.ts";
import { certain, NO_OPINION, type Step } from "../step.ts";
import type { Transaction } from "../transaction.ts";

const ISIN = /\b[A-Z]{2}[A-Z\d]{9}\d\b/g;
const PAYOUT = /dividend|coupon|cedol|ertrag|ertraeg|aussch(?:u|ue)ttung|zins|distribution|interest/;

/** Recognises trades in securities, which are neither spending nor income, and the payouts on them. */
export const securities: Step = {
  name: "securities",
  prepare: () => (row) => {
    if (row.security !== null) return certain("security", INVESTMENT);
    if (!mayBeTrade(row) || !(row.account.type === "investment" || namesIsin(row.description))) return NO_OPINION;
    const isPayout = row.amountMinor > 0 && PAYOUT.test(fold(`${row.description} ${row.bankType ?? ""}`));
    if (isPayout) return certain("dividend", "income.interest");
    // A broker may also give a card, and be paid into.
    const isTrade = namesIsin(row.description) || tellsOfTrade(row.description);
    return isTrade ? certain("security", INVESTMENT) : NO_OPINION;
  },
};

function mayBeTrade(row: Transaction): boolean {
  if (row.account.type === "credit" || row.operation === "bank_fee") return false;
  return row.amountMinor > 0 || groupOf(signOfTrade(row)?.category ?? "") !== "taxes";
}

// One reference in ten has a right check digit by chance, so it takes the word as well, or a country that issues many.
function namesIsin(text: string): boolean {
  const isIsin = (code: string) =>
    /^(?:IE|LU|DE|FR|US|GB|IT|NL|CH|XS|ES|AT|CA)[\dB]/.test(code) || /\bISIN\b/i.test(text);
  return text.match(ISIN)?.some((code) => isIsin(code) && hasCheckDigit(code)) ?? false;
}

/** Luhn's check, over the code with each letter written as two digits. */
function hasCheckDigit(code: string): boolean {
  const digits = [...[...code].map((character) => Number.parseInt(character, 36)).join("")].reverse().map(Number);
  const sum = digits.reduce((total, digit, place) => total + (place % 2 ? (2 * digit) % 9 || digit : digit), 0);
  return sum % 10 === 0;
}
