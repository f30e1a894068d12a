import fc from "fast-check";
import { expect, test } from "vitest";
import { joined, phrasesAt, splitWords } from "../../../../shared/base/text/phrases.ts";
import { createRecogniser } from "../../../../shared/view/merchants/recognise.ts";
import { rowOf } from "../../../support/recognised.ts";

test("a recogniser answers each row as if it had seen no other", () => {
  const row = fc.record({
    description: fc.constantFrom(
      "HERON DINER 0412",
      "HERON DINER 7731",
      "TRANSFER TO SAV 4410",
      "TRANSFER TO SAV 9902",
    ),
    amountMinor: fc.constantFrom(-1000, 0, 1000, 90_000),
    currency: fc.constantFrom("USD", "JPY"),
    counterparty: fc.constantFrom(null, null, "Dana Whitlock"),
    mcc: fc.constantFrom(null, null, "5411"),
    bankCategory: fc.constantFrom(null, null, "Travel"),
    bankType: fc.constantFrom(null, null, "ATM"),
  });
  const recognise = createRecogniser("US");
  for (const facts of fc.sample(row, { seed: 1, numRuns: 600 })) {
    const asked = rowOf(facts.description, facts);
    expect(recognise(asked)).toEqual(createRecogniser("US")(asked));
  }
});

test("a table's phrases are those that trying every run of words would find", () => {
  const words = fc.array(fc.constantFrom("a", "ab", "b", "abab", "bа", "ababab", "7"), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.array(words, { minLength: 8 }), words, (phrases, text) => {
    const table = new Map(phrases.map((phrase, at) => [phrase.slice(0, 3).join(""), at]));
    const split = splitWords(text.join(" "));
    const runs = split.map((_, at) => ({ value: table.get(joined(split.slice(0, at + 1))), from: 0, to: at + 1 }));
    expect(phrasesAt(table, split, 0)).toEqual(runs.filter(({ value }) => value !== undefined).reverse());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("Amazon's orders are recognised once, whatever their codes", () => {
  const recognise = createRecogniser("US");
  const orders = ["2K4LO1X82", "WLYEHMXDB", "7BAKERYQZ"].map((code) => recognise(rowOf(`AMZN Mktp US*${code}`)));
  expect(new Set(orders).size).toBe(1);
  expect(orders[0].merchant.name).toBe("Amazon");
});
