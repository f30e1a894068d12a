import { type CategoryId, groupOf } from "../../base/categories/tree.ts";
import { message } from "../../base/messages/message.ts";
import { firstPart } from "../../base/text/phrases.ts";
import { categoryOfBankCategory } from "../categories/bank-categories.ts";
import { categoryOfMerchantCode } from "../categories/merchant-codes.ts";
import { findPurpose } from "../categories/purposes.ts";
import { findTradeWord } from "../categories/trade-words.ts";
import type { TradeWord } from "../categories/word-index.ts";
import type { BrandMatch } from "./brands/find-brand.ts";
import type { Identity } from "./identify.ts";
import { PURPOSES } from "./people.ts";
import type { Reading } from "./reading.ts";
import { type RowClues, SURE_ENOUGH, type Suggestion } from "./recognition.ts";
import { TRADE_OF_MARK } from "./till-marks.ts";

/** The confidence of a suggestion that is only worth showing in review. */
export const HINT = 0.5;

// Supermarkets and other chains also run these under their own name: "TESCO PFS", "COSTCO PHARMACY".
const SIDELINES =
  /^(?:transport\.(?:fuel|car_insurance)|health\.(?:pharmacy|optician)|subscriptions\.telecom|insurance\.|housing\.home_insurance)/;
const HAS_SIDELINES = /^(?:food\.groceries|shopping\.(?:department_general|marketplace)|insurance\.other)$/;

/** The categories that a row's brand, codes and words suggest, in order of precedence. */
export function suggestTrade(row: RowClues, reading: Reading, { brand, trade }: Identity): Suggestion[] {
  const coded = row.mcc ? categoryOfMerchantCode(row.mcc) : null;
  const banks = row.bankCategory ? categoryOfBankCategory(row.bankCategory) : null;
  const fromBank = banks && suggestion("bank_category", banks.category, banks.confidence, row.bankCategory ?? "");
  const fromWord = trade && byWord(asBilled(trade, reading));
  const fromTill = byTill(reading);
  // At a restaurant's till, "The Rusty Nail" is no nail bar.
  const isOverruled = fromTill && fromWord && groupOf(fromTill.category) !== groupOf(fromWord.category);
  const fromText = isOverruled && fromTill.category === "food.restaurants" ? fromTill : fromWord;
  // A bank's broad "Shopping" says less than the word "books".
  const isBroad = (banks?.confidence ?? 0) <= SURE_ENOUGH;
  return [
    brand && byBrand(brand),
    coded && suggestion("merchant_code", coded, 0.85, row.mcc ?? ""),
    ...(isBroad ? [fromText, fromBank] : [fromBank, fromText]),
    fromText !== fromTill && fromTill,
  ]
    .filter((found): found is Suggestion => Boolean(found))
    .map((found) => withPurpose(found, reading));
}

// Gas that is paid by direct debit heats a home.
function asBilled(trade: TradeWord, { channel }: Reading): TradeWord {
  const isHeating = channel === "direct_debit" && /^(?:gas|oil)$/.test(trade.word);
  return isHeating ? { ...trade, category: "housing.energy" } : trade;
}

function byTill({ tillMark }: Reading): Suggestion | undefined {
  const category = TRADE_OF_MARK.get(tillMark ?? "");
  return tillMark && category ? suggestion("operation", category, 0.75, tillMark.toUpperCase()) : undefined;
}

function withPurpose(found: Suggestion, { texts }: Reading): Suggestion {
  const purpose = findPurpose(found.category, texts.flat());
  return purpose ? { ...found, category: purpose.category, evidence: `${found.evidence}, ${purpose.word}` } : found;
}

/** A payment to or from a person is a transfer, unless its text gives a purpose such as rent. */
export function suggestForPerson({ direction }: Reading, { trade, income }: Identity): Suggestion[] {
  const category = direction === "in" ? "transfer.from_people" : "transfer.to_people";
  const transfer = suggestion("operation", category, 0.8, message("clue.people"));
  const word = direction === "in" ? income : trade;
  if (!word) return [transfer];
  const isPurpose = PURPOSES.test(word.category) && word.confidence > SURE_ENOUGH;
  return isPurpose ? [byWord(word), transfer] : [transfer, { ...byWord(word), confidence: HINT }];
}

/** Drops what cannot be true of money going out: paying a payroll firm is no salary. */
export function asMoneyOut(sold: Suggestion[]): Suggestion[] {
  return sold.filter(({ category }) => groupOf(category) !== "income");
}

function byBrand({ brand, after }: BrandMatch): Suggestion {
  const trade = HAS_SIDELINES.test(brand.category) ? findTradeWord(firstPart(after))?.value : undefined;
  if (trade && trade.confidence >= SURE_ENOUGH && SIDELINES.test(trade.category)) {
    return suggestion("brand", trade.category, 0.85, `${brand.name} ${trade.word}`);
  }
  return suggestion("brand", brand.category, brand.confidence, brand.name);
}

/** The suggestion that a trade word makes. */
export function byWord({ category, confidence, word }: TradeWord): Suggestion {
  return suggestion("trade_word", category, confidence, word);
}

/** Makes a `Suggestion`. */
export function suggestion(
  source: Suggestion["source"],
  category: CategoryId,
  confidence: number,
  evidence: Suggestion["evidence"],
): Suggestion {
  return { source, category, confidence, evidence };
}
