import publishedCodes from "mcc/mcc_codes.json";
import { describe, expect, test } from "vitest";
import { BUILT_IN_CATEGORIES } from "../../../../shared/base/categories/tree.ts";
import { entriesOf, phraseKey } from "../../../../shared/base/text/phrases.ts";
import { BANK_CATEGORIES, categoryOfBankCategory } from "../../../../shared/view/categories/bank-categories.ts";
import { categoryOfMerchantCode, MERCHANT_CODES } from "../../../../shared/view/categories/merchant-codes.ts";
import { WORD_TABLES } from "../../../../shared/view/categories/trade-words.ts";
import { categoryOf } from "../../../support/recognised.ts";

describe("a trade word", () => {
  test.each([
    ["FERNHOLLOW GROCER", "food.groceries"],
    ["NIGHT HERON DINER", "food.restaurants"],
    ["LARKSPUR COURT RENT", "housing.rent"],
    ["GLIMMERVALE ELECTRIC", "housing.energy"],
    ["LANTERN CITY TRANSIT", "transport.public_transport"],
    ["BADGERBROOK AUTO REPAIR", "transport.car_maintenance"],
    ["COPPERLEAF FUEL", "transport.fuel"],
    ["Driftwood Rail", "travel.trains"],
    ["PRIMEUR CLAIRPOMME", "food.groceries"],
    ["MUSEE DES LUCIOLES", "leisure.cinema_events"],
    ["FARMACIA LUNAFOSCA", "health.pharmacy"],
    ["Möbelhaus Eichelmond", "housing.furniture"],
    ["BAECKEREI FARNBLICK", "food.groceries"],
    ["HUSLEIE FEBRUAR", "housing.rent"],
  ])("gives %s its category", (text, category) => {
    expect(categoryOf(text)).toBe(category);
  });

  test.each([
    ["VELLMOOR HOUSE RESTAU", "food.restaurants"],
    ["VELLMOOR SERVICE STATIO", "transport.fuel"],
    ["VELLMOOR RESTAURANTNEW YORK", "food.restaurants"],
    ["Farnblickapotheke", "health.pharmacy"],
    ["WWW.VELLPLUMBINGDIRECT.COM", "housing.maintenance_diy"],
  ])("is found cut short or glued in %s", (text, category) => {
    expect(categoryOf(text)).toBe(category);
  });

  test.each([
    ["HOTEL PARKING", "transport.parking_tolls"],
    ["CAFE DU MUSEE", "food.cafes_bars"],
    ["VELLMOOR ANIMAL HOSPITAL", "pets.pets"],
    ["VELLMOOR RENT A CAR", "travel.car_rental"],
  ])("that names the trade wins in %s", (text, category) => {
    expect(categoryOf(text)).toBe(category);
  });

  test.each([
    "VELLMOOR PARENT",
    "VELLMOOR CARPENTER",
    "BARON VELLMOOR",
    "VELLMOOR AUTO PAY",
    "VELLMOOR MARKET STREET",
    "LUNAFOSCA SPA",
    "VELLMOOR ELM DR",
  ])("is not seen in %s", (text) => {
    expect(categoryOf(text)).toBeNull();
  });

  test("has one meaning across languages", () => {
    const meanings = new Map();
    for (const [category, list] of WORD_TABLES.trades.flatMap(Object.entries)) {
      for (const key of entriesOf(list).map(phraseKey)) meanings.set(key, new Set(meanings.get(key)).add(category));
    }
    expect([...meanings].filter(([, categories]) => categories.size > 1)).toEqual([]);
  });
});

test.each([
  ["5411", "food.groceries"],
  ["742", "pets.pets"],
  ["3005", "travel.flights"],
  ["3501", "travel.lodging"],
  ["5999", null],
  ["none", null],
])("merchant code %s is %s", (code, category) => {
  expect(categoryOfMerchantCode(code)).toBe(category);
});

test.each([
  ["eating_out", "food.restaurants"],
  ["Auto:Fuel", "transport.fuel"],
  ["Restaurant-Bar & Café", "food.cafes_bars"],
  ["Lebensmittel", "food.groceries"],
  ["general", undefined],
])("the bank's category %s is %s", (name, category) => {
  expect(categoryOfBankCategory(name)?.category).toBe(category);
});

test("every table names only categories of the tree", () => {
  const tables = [...WORD_TABLES.trades, ...WORD_TABLES.income, MERCHANT_CODES, BANK_CATEGORIES];
  expect(tables.flatMap(Object.keys).filter((category) => !BUILT_IN_CATEGORIES.has(category))).toEqual([]);
});

test("our merchant codes are those of the published list, or were added to the standard since", () => {
  const published = new Set(publishedCodes.map(({ mcc }) => mcc));
  const codes = Object.values(MERCHANT_CODES).flatMap(entriesOf);
  expect(codes.filter((code) => !code.includes("-") && !published.has(code)).sort()).toEqual(["5262", "5552"]);
});
