import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BUILT_IN_CATEGORIES } from "../../../../shared/base/categories/tree.ts";
import { BRAND_TABLES, dictionary } from "../../../../shared/view/merchants/brands/dictionary.ts";
import { createRecogniser } from "../../../../shared/view/merchants/recognise.ts";
import { categoryOf, recognised, rowOf } from "../../../support/recognised.ts";

describe("a brand gives its category", () => {
  test.each([
    ["USD", "SHELL OIL 57444 AUBURN CA", "transport.fuel"],
    ["USD", "POS DEBIT AT&T*BILL PAYMENT", "subscriptions.telecom"],
    ["USD", "CHECKCARD 0314 DEL TACO 882", "food.fast_food"],
    ["USD", "7-ELEVEN 38213", "food.groceries"],
    ["USD", "COSTCO GAS #0117", "transport.fuel"],
    ["USD", "PAYPAL *SPOTIFY", "subscriptions.music_streaming"],
    ["USD", "DD *DOORDASH VELLMOOR", "food.food_delivery"],
    ["USD", "BUFFALO WILD WI", "food.restaurants"],
    ["USD", "CHEESECAKE FACTORY 0117", "food.restaurants"],
    ["GBP", "TESCO PFS 3821", "transport.fuel"],
    ["GBP", "SAINSBURYSSMKT", "food.groceries"],
    ["GBP", "B & Q 1182", "housing.maintenance_diy"],
    ["GBP", "DD O2", "subscriptions.telecom"],
    ["EUR", "PRLV SEPA ORANGE SA", "subscriptions.telecom"],
    ["EUR", "CB E.LECLERC 14/03", "food.groceries"],
    ["EUR", "PAGAMENTO POS ESSELUNGA", "food.groceries"],
    ["EUR", "REWE SAGT DANKE. 44178821", "food.groceries"],
    ["EUR", "Lastschrift DB Vertrieb GmbH", "travel.trains"],
  ])("%s %s", (currency, description, category) => {
    expect(categoryOf(description, { currency })).toBe(category);
    expect(recognised(description, { currency }).merchant.kind).toBe("brand");
  });

  test("a plain word is a brand only where that brand trades", () => {
    expect(categoryOf("CB BUT", { currency: "EUR", country: "FR" })).toBe("housing.furniture");
    expect(categoryOf("CB BUT", { currency: "EUR", country: "DE" })).toBeNull();
  });

  test("the map adds thousands of brands to our own", () => {
    const names = new Set([...dictionary("map").values()].flat().map(({ name }) => name));
    expect(names.size).toBeGreaterThan(5000);
  });

  test("our tables name only categories of the tree", () => {
    const categories = BRAND_TABLES.flatMap(([, table]) => Object.keys(table));
    expect(categories.filter((category) => !BUILT_IN_CATEGORIES.has(category))).toEqual([]);
  });
});

describe("precedence", () => {
  test("is brand, merchant code, bank's category, trade word", () => {
    const { suggestions } = recognised("STARBUCKS COFFEE", { mcc: "5814", bankCategory: "Eating out" });
    expect(suggestions.map(({ source }) => source)).toEqual(["brand", "merchant_code", "bank_category", "trade_word"]);
  });

  test("a trade word beats a bank's broad category", () => {
    expect(categoryOf("THISTLEDOWN BOOKS", { bankCategory: "Shopping" })).toBe("shopping.books_media");
    expect(categoryOf("VELLMOOR", { bankCategory: "Shopping" })).toBe("shopping.department_general");
  });

  test.each(["VELLMOOR", "PAYPAL", "WWW.VELLMOOR.COM", "TRANSFER", ""])("%j is left without a category", (text) => {
    expect(categoryOf(text)).toBeNull();
  });
});

describe("any row", () => {
  test("shares its result with rows that differ only in dates and references", () => {
    const recognise = createRecogniser("FR");
    expect(recognise(rowOf("CB MIEDOR 14/03 88213"))).toBe(recognise(rowOf("CB MIEDOR 02/04 10977")));
  });

  const pieces = "CB|TO|FROM|ZELLE|TESCO|ADA|RENT|FEE|14/03|*|SQ|LTD|CA|DE:|é|and|M|  |88213|constructor|💳".split("|");
  const text = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((words) => words.join(" ")),
    fc.string({ unit: "binary", maxLength: 60 }),
  );
  const optional = fc.option(text);
  const row = fc.record({
    description: text,
    amountMinor: fc.integer({ min: -100_000, max: 100_000 }),
    currency: fc.constantFrom("USD", "EUR", "GBP"),
    counterparty: optional,
    mcc: optional,
    bankCategory: optional,
    bankType: optional,
  });

  test("gets a named merchant and real categories, whatever came before it", () => {
    const recognise = createRecogniser(null);
    const property = fc.property(row, (facts) => {
      const { merchant, suggestions } = recognise(facts);
      expect(merchant.key).not.toBe("");
      expect(merchant.name).not.toBe("");
      expect(suggestions.every(({ category }) => BUILT_IN_CATEGORIES.has(category))).toBe(true);
      expect(recognise(facts)).toEqual(createRecogniser(null)(facts));
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
