import { expect, test, vi } from "vitest";

// The page's locale starts as the browser's.
vi.stubGlobal("navigator", { language: "en-US" });
const { readNumber } = await import("../../web/format/typed-number.ts");
vi.unstubAllGlobals();

const LOCALES = ["en-US", "de-DE", "fr-FR", "de-CH"];

test.each([
  ["12,50", 12.5],
  ["12.50", 12.5],
  ["1.234,56", 1234.56],
  ["1,234.56", 1234.56],
  ["1 234,56", 1234.56],
  ["1\u202f234,5 €", 1234.5],
  ["1'234.50", 1234.5],
  ["1.234.567", 1234567],
  ["1,23,456.00", 123456],
  ["0,125", 0.125],
  [",5", 0.5],
  ["−7,20", -7.2],
  ["3,5 %", 3.5],
])("%s is %d in every country", (text, value) => {
  for (const locale of LOCALES) expect(Number(readNumber(text, {}, locale).plain)).toBe(value);
});

test.each(["12,5,0", "1,2.3", "12 50", "1.23.4", "twelve", "12k", "12 d", "1+2", "-"])("%s is refused", (text) => {
  expect(readNumber(text, {}, "en-US").problem).toContain("is not a number");
});

test("three digits after a mark are settled by the field or the country, or asked about", () => {
  expect(readNumber("1,200", {}, "en-US")).toEqual({ plain: "1200" });
  expect(readNumber("1.200", {}, "de-DE")).toEqual({ plain: "1200" });
  expect(readNumber("3,125", { max: 100 }, "en-US")).toEqual({ plain: "3.125" });
  expect(readNumber("12.500", { whole: true }, "en-US")).toEqual({ plain: "12500" });
  expect(readNumber("1,085", { fine: true }, "de-DE")).toEqual({ plain: "1.085" });
  expect(readNumber("1.200", {}, "en-US").problem).toContain("Write 1200 or 1.20.");
  expect(readNumber("1.234", {}, "en-US").problem).toContain("Write 1234 or 1.23.");
  expect(readNumber("1,085", { fine: true }, "en-US").problem).toContain("Write 1085 or 1.0850.");
});

test("a figure outside a field's range says so", () => {
  expect(readNumber("0", { min: 0.01 }, "fr-FR").problem).toBe("Write 0,01 or more.");
  expect(readNumber("32", { max: 31 }, "fr-FR").problem).toBe("Write 31 or less.");
  expect(readNumber("2,5", { whole: true }, "fr-FR").problem).toBe("Write a whole number.");
});
