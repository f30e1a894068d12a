import { afterAll, beforeAll, expect, test, vi } from "vitest";

// The page's locale starts as the browser's.
beforeAll(() => void vi.stubGlobal("navigator", { language: "en-US" }));
afterAll(() => void vi.unstubAllGlobals());

test.each([
  ["FR", "They come to €1,749.97, or -€5.00.", "They come to 1 749,97 €, or −5,00 €."],
  ["DE", "CHF\u00a01,200.50 and ¥3,000 and CA$9.00", "1.200,50 CHF and 3.000 ¥ and 9,00 CA$"],
  ["US", "$1,234.50 and CHF\u00a012.00", "$1,234.50 and CHF 12.00"],
  ["FR", 'Line 2: "€1,234" is no amount, nor is €1.234,56.', 'Line 2: "€1,234" is no amount, nor is €1.234,56.'],
])("in %s, a message's amounts are written as the country does: %s", async (country, sent, shown) => {
  const { followCountry } = await import("../../web/format/locale.ts");
  const { messageOf } = await import("../../web/format/sentences.ts");
  followCountry(country);
  expect(messageOf(new Error(sent)).replace(/\s/g, " ")).toBe(shown);
});

test("a lost ledger's way out stays on the page, though it is a command", async () => {
  const { knownFault } = await import("../../shared/base/errors/storage-faults.ts");
  const fault = knownFault(Object.assign(new Error(), { code: "SQLITE_CORRUPT" }));
  expect(fault.said.words({ numbers: "en-US", dates: "en-US" })).toMatch(/damaged or missing.*“coach doctor”/);
});
