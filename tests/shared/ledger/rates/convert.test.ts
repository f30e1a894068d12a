import fc from "fast-check";
import { expect, test } from "vitest";
import { converterInto, convertParts } from "../../../../shared/ledger/rates/convert.ts";

const DAY = "2024-06-28";
// The ECB's reference rates of that day.
const ecb = [
  { currency: "USD", date: DAY, rate: "1.0705" },
  { currency: "GBP", date: DAY, rate: "0.84638" },
];
const typedRate = (base, quote, rate, date = DAY) => ({ base, quote, rate, date });
const into = (currency, ...typed) => converterInto(currency, { ecb, typed });

test("100 dollars were 93.41 euros, and 79.06 pounds through the euro", () => {
  expect(into("EUR").convert(10000, "USD", DAY)).toBe(9341);
  expect(into("GBP").convert(10000, "USD", DAY)).toBe(7906);
  expect(into("USD").convert(10000, "EUR", DAY)).toBe(10705);
});

test("a cross rate rounds once", () => {
  // 3 cents are 2.37 pence. By way of 3 whole euro cents they would be 2.54.
  expect(into("GBP").convert(3, "USD", DAY)).toBe(2);
});

test("yen have no decimals and dinars three", () => {
  const rates = [typedRate("USD", "JPY", "160"), typedRate("KWD", "EUR", "3.05")];
  expect(into("JPY", ...rates).convert(-1234, "USD", DAY)).toBe(-1974);
  expect(into("USD", ...rates).convert(4200, "JPY", DAY)).toBe(2625);
  // 1.234 × 3.05 × 1.0705 = 4.02904085
  expect(into("USD", ...rates).convert(1234, "KWD", DAY)).toBe(403);
});

test("an exact half rounds away from zero, where floating point would round down", () => {
  const { convert } = into("EUR", typedRate("CHF", "EUR", "1.005"));
  expect([convert(100, "CHF", DAY), convert(-100, "CHF", DAY)]).toEqual([101, -101]);
});

test("the ECB's rate holds for a week, and never before its day", () => {
  const on = (date) => into("EUR").convert(10000, "USD", date);
  expect(["2024-06-27", "2024-06-30", "2024-07-05", "2024-07-06"].map(on)).toEqual([null, 9341, 9341, null]);
});

test("a typed rate wins for 31 days, then fills in for the rest of a year", () => {
  const typedOn = (date, asked = DAY) => into("EUR", typedRate("USD", "EUR", "0.9", date)).convert(10000, "USD", asked);
  expect(typedOn("2024-05-28")).toBe(9000);
  expect(typedOn("2024-05-27")).toBe(9341);
  expect(typedOn("2024-05-27", "2025-05-28")).toBe(9000);
  expect(typedOn("2024-05-27", "2025-05-29")).toBeNull();
});

test("the later of two typed rates holds, whichever way round each was typed", () => {
  const { convert } = into(
    "EUR",
    typedRate("EUR", "CHF", "2", "2024-06-10"),
    typedRate("CHF", "EUR", "3", "2024-06-01"),
  );
  expect([convert(100, "CHF", "2024-06-09"), convert(100, "CHF", "2024-06-10")]).toEqual([300, 50]);
});

test("the parts of a split add up to the converted whole, each within a unit of its own worth", () => {
  const converter = into("GBP");
  const property = fc.property(fc.array(fc.integer({ min: -1e8, max: 1e8 }), { minLength: 1 }), (parts) => {
    const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
    const converted = convertParts(converter, parts, "USD", DAY);
    expect(sum(converted)).toBe(converter.convert(sum(parts), "USD", DAY));
    for (const [index, part] of parts.entries()) {
      expect(Math.abs(converted[index] - (part * 0.84638) / 1.0705)).toBeLessThanOrEqual(1);
    }
  });
  fc.assert(property, { seed: 628 });
});
