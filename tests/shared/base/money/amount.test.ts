import fc from "fast-check";
import { expect, test } from "vitest";
import { decimalToMinor, fromMajor, minorToDecimal, toMajor } from "../../../../shared/base/money/amount.ts";

test.each([
  ["-12.5", "USD", -1250],
  ["1.15", "EUR", 115],
  ["4200.00", "JPY", 4200],
  ["1.234", "KWD", 1234],
  ["-0.00", "USD", 0],
  ["1.234", "USD", null],
  ["", "USD", null],
  ["1e3", "USD", null],
  ["99999999999999999", "USD", null],
])("%j in %s is %j minor units", (text, currency, minor) => {
  expect(decimalToMinor(text, currency)).toBe(minor);
});

test("an amount survives being written as text and as a JSON number", () => {
  const amounts = fc.integer({ min: -(10 ** 13), max: 10 ** 13 });
  const survives = (minor, currency) =>
    decimalToMinor(minorToDecimal(minor, currency), currency) === minor &&
    fromMajor(toMajor(minor, currency), currency) === minor;
  fc.assert(fc.property(amounts, fc.constantFrom("USD", "JPY", "KWD"), survives), { seed: 1, numRuns: 1000 });
});
