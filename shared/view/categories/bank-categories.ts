import { BUILT_IN_CATEGORIES, type CategoryId } from "../../base/categories/tree.ts";
import { entriesOf, phraseKey, splitWords } from "../../base/text/phrases.ts";
import { findTradeWord } from "./trade-words.ts";
import { CLEAR_WORD, CONFIDENCE_OF_MARK } from "./word-index.ts";
import type { WordTable } from "./words/word-table.ts";

/** The names that banks and money programs give to categories, where a trade word would miss or mislead. */
export const BANK_CATEGORIES: WordTable = {
  "income.salary": "salary paycheck wages salaire salaires stipendio gehalt lohn_gehalt",
  "income.interest": "interest_income dividends",
  "income.other": "income~ revenus~ entrate~ einnahmen~",
  "transfer.internal": "savings~ investments~ epargne~ risparmi~ sparen~ credit_card_payment transfer? transfers?",
  "food.groceries": "courses alimentation spesa boodschappen food_groceries lebensmittel",
  "food.restaurants": "eating_out dining_out food_drink~ food_dining~ bars_restaurants ristoranti essen_trinken~",
  "transport.fuel": "gas gas_fuel gas_automotive~",
  "transport.public_transport": "transport~ transports~ transportation~ trasporti~ mobilitat~ vervoer~",
  "shopping.department_general": "shopping~ merchandise~ general_merchandise~ achats~ acquisti~ einkaufe~",
  "housing.energy": "utilities~ bills_utilities? bills? utenze~ bollette~",
  "housing.maintenance_diy": "home~ maison~ casa~ household~ logement? wohnen?",
  "health.doctors": "health~ health_wellness~ sante~ salute~ gesundheit~",
  "leisure.cinema_events": "entertainment~ loisirs~ sorties~ tempo_libero~ svago~ freizeit~",
  "subscriptions.telecom": "phone phone_cable mobile_phone telephonie telefonia",
  "subscriptions.memberships": "subscriptions~ abonnements~ abbonamenti~",
  "travel.activities": "travel~ holidays~ vacation~ vacances~ vacanze~ urlaub~",
  "personal_care.hair_beauty": "personal_care personal?",
  "education.courses": "education istruzione bildung",
  "pets.pets": "animaux animali haustiere",
  "cash.atm_withdrawal": "cash atm cash_atm retraits prelievi bargeld",
  "fees.bank_fees": "fees fees_adjustments~ bank_charge bank_fee bank_fees frais_bancaires commissioni gebuhren",
  "shopping.gifts_flowers": "gifts gifts_donations~ cadeaux regali",
};

const BY_NAME = new Map(
  Object.entries(BANK_CATEGORIES).flatMap(([category, list]) =>
    entriesOf(list).map(
      (name) => [phraseKey(name), { category, confidence: CONFIDENCE_OF_MARK[name.slice(-1)] ?? CLEAR_WORD }] as const,
    ),
  ),
);

/** Our category for a bank's own. In "Auto:Fuel" the last level that we know decides. */
export function categoryOfBankCategory(name: string): { category: CategoryId; confidence: number } | null {
  if (BUILT_IN_CATEGORIES.has(name))
    return name.startsWith("other.") ? null : { category: name, confidence: CLEAR_WORD };
  for (const level of [name, ...name.split(/[:>/-]/).reverse()]) {
    const known = BY_NAME.get(phraseKey(level));
    if (known) return known;
    const trade = /[:>/-]/.test(level) ? undefined : findTradeWord(splitWords(level));
    if (trade) return trade.value;
  }
  return null;
}
