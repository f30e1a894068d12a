import { groupOf } from "../../base/categories/tree.ts";
import { message } from "../../base/messages/message.ts";
import { splitWords } from "../../base/text/phrases.ts";
import type { IsHome } from "./brands/find-brand.ts";
import { type Identity, identify } from "./identify.ts";
import type { Merchant } from "./merchant.ts";
import { asMoneyIn } from "./money-in.ts";
import { merchantNamed } from "./name.ts";
import { type BankOperation, findBankOperation } from "./operation.ts";
import { isProcessorAlone } from "./prefixes.ts";
import type { Reading } from "./reading.ts";
import { type Operation, type Recognition, type RowClues, SURE_ENOUGH, type Suggestion } from "./recognition.ts";
import { asMoneyOut, HINT, suggestForPerson, suggestion, suggestTrade } from "./suggestions.ts";

// Every cash machine is one merchant, whatever street it stands in.
const CASH_OUT: Merchant = { key: "cash withdrawal", name: "Cash withdrawal", kind: "brand" };
const CASH_IN: Merchant = { key: "cash deposit", name: "Cash deposit", kind: "brand" };

/** The merchant, operation and suggested categories of one row. */
export function understand(row: RowClues, reading: Reading, isHome: IsHome, isLarge: boolean): Recognition {
  const identity = identify(reading, isHome);
  const { merchant, brand, trade } = identity;
  const hasParty = merchant.kind === "person" || brand !== undefined || (trade?.confidence ?? 0) >= SURE_ENOUGH;
  const bank = findBankOperation(reading, hasParty);
  // A cheque that names its payee is understood like any other payment to them.
  if (bank && !(bank.operation === "cheque" && hasParty && reading.direction === "out"))
    return byBank(bank, reading, identity);

  if (merchant.kind === "person" || (reading.channel === "payment_app" && !hasParty && merchant.kind !== "business")) {
    return { merchant, operation: "person_transfer", suggestions: suggestForPerson(reading, identity) };
  }
  const sold = suggestTrade(row, reading, identity);
  const suggestions = reading.direction === "in" ? asMoneyIn(sold, reading, identity, isLarge) : asMoneyOut(sold);
  return {
    merchant: isProcessorAlone(splitWords(merchant.name)) ? { ...merchant, unnamed: true } : merchant,
    operation: bank?.operation ?? operationOf(reading, suggestions),
    suggestions: [...suggestions, ...lastResort(reading)],
  };
}

function byBank(
  { operation, suggestion, wording }: BankOperation,
  reading: Reading,
  { merchant, brand, trade }: Identity,
) {
  const suggestions = suggestion ? [suggestion] : [];
  if (operation === "atm") return { merchant: reading.direction === "in" ? CASH_IN : CASH_OUT, operation, suggestions };

  // The bank's own wording names a fee better than the rest of its text does.
  const isBanks =
    operation === "bank_fee" ||
    operation === "interest" ||
    (operation === "card_payment" && reading.direction === "in");
  if (isBanks && wording?.includes(" "))
    return { merchant: merchantNamed(wording, splitWords(wording), "unknown"), operation, suggestions };

  // An instalment is more exactly a mortgage or a car loan when the lender or a word says so.
  const loan = [brand?.brand, trade].find((sign) => /mortgage|car_loan|personal_loan/.test(sign?.category ?? ""));
  if (operation === "loan_instalment" && suggestion && loan) {
    return { merchant, operation, suggestions: [{ ...suggestion, category: loan.category }, suggestion] };
  }
  return { merchant, operation, suggestions };
}

function operationOf({ channel, direction }: Reading, suggestions: Suggestion[]): Operation | null {
  const category = suggestions.find(({ confidence }) => confidence >= SURE_ENOUGH)?.category;
  const isSpending = category !== undefined && !["income", "transfer"].includes(groupOf(category));
  if (direction === "in" && (isSpending || category === "income.refund")) return "refund";
  if (channel === "refund" && direction === "out") return null;
  return channel === "payment_app" ? "transfer" : channel;
}

// Hints for review: a web address is most often a shop's, and a transfer that names nobody is to an own account.
function lastResort({ channel, name, party, direction }: Reading): Suggestion[] {
  if (direction === "out" && /\bwww|\.(?:com|co\.uk|fr|de|it)\b/i.test(party)) {
    return [suggestion("trade_word", "shopping.marketplace", HINT, message("clue.web_address"))];
  }
  if (channel !== "transfer" || name.length > 0) return [];
  return [suggestion("operation", "transfer.internal", HINT, message("clue.no_name"))];
}
