import { expect, test } from "vitest";
import { usualYear } from "../../../../shared/analysis/tax/inquiry.ts";
import { TAX_TABLES } from "../../../../shared/analysis/tax/tables.ts";
import { wordsOf } from "../../../../shared/base/text/words.ts";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../shared/ledger/demo/store.ts";
import { productVocabulary } from "../../../../shared/tools/vocabulary.ts";
import { household, importLines, statement } from "../../../support/household.ts";
import { child, FLAT, taxHome } from "../../../support/tax.ts";

const GIFT = "2026-05-04 -100.00 GIFT [charity.donations]";
const candidatesIn = async (home, args = {}) => (await home).tool("tax_candidates", { year: 2026, ...args });

test("a refund comes off, a tag adds a payment or takes one out, and a pending one waits", async () => {
  const lines = [
    GIFT,
    "2026-05-09 20.00 BACK [charity.donations]",
    "2026-06-01 -50.00 CHEQUE #tax-gifts",
    "2026-06-02 -70.00 RAFFLE [charity.donations] #tax-none",
    "?2026-12-30 -5.00 LATER [charity.donations]",
  ];
  const [gifts] = (await candidatesIn(taxHome("FR", lines, { today: "2026-12-31" }))).candidates;
  expect(gifts.paid).toBe(130);
  expect(gifts.evidence.map(({ found_by }) => found_by)).toEqual(["category", "tag", "category"]);
});

test("a payment counts for one rule, and neither pay nor a building's manager is a union", async () => {
  const lines = [
    "2026-05-04 -100.00 SECOURS POPULAIRE [charity.donations]",
    "2026-05-28 2000.00 SALAIRE CFDT",
    "2026-05-05 -90.00 SYNDIC",
  ];
  expect((await candidatesIn(taxHome("FR", lines))).candidates.map(({ rule }) => rule)).toEqual(["gifts-in-need"]);
});

test("works on a let property are not the household's own", async () => {
  const home = taxHome("DE", ["2026-05-04 -900.00 WORKS [housing.renovation]"], { assets: [FLAT] });
  expect((await candidatesIn(home)).candidates).toEqual([]);
});

test("childcare paid in cash is not deducted in Germany", async () => {
  const home = await taxHome("DE", ["2026-05-04 -100.00 KITA"], { members: [child(2022)] });
  await importLines(home.services, "purse", statement(["2026-06-04 -300.00 KITA"], { currency: "EUR" }), {
    type: "cash",
  });
  expect((await candidatesIn(home)).candidates).toMatchObject([{ paid: 100, notes: [expect.stringMatching("Cash")] }]);
});

test.each([
  [[], { candidates: [{ estimated_saving: null, missing: ["children"] }], estimated_total: null }],
  [[child(null, { school_level: "none" })], { candidates: [{ estimated_saving: null, missing: ["birth_year"] }] }],
  [[{ role: "adult" }], { candidates: [], ruled_out: [{ rule: "childcare" }] }],
  [[child(2019)], { candidates: [], ruled_out: [{ rule: "childcare", paid: 900 }] }],
])("with the children %j, childcare is never guessed", async (members, expected) => {
  const home = taxHome("FR", ["2026-05-04 -900.00 CARE [kids.childcare]"], { members });
  expect(await candidatesIn(home)).toMatchObject(expected);
});

test("a year's own facts win over the general ones", async () => {
  const tax = { marginal_rate_pct: 11, years: [{ year: 2026, marginal_rate_pct: 30 }] };
  const home = taxHome("FR", ["2025-05-04 -100.00 VERSEMENT PER", "2026-05-04 -100.00 VERSEMENT PER"], { tax });
  expect((await candidatesIn(home)).estimated_total).toBe(30);
  expect((await candidatesIn(home, { year: 2025 })).estimated_total).toBe(11);
});

test.each([
  [{ country: "ES" }, "unsupported_country"],
  [{ year: 2019 }, "unsupported_year"],
  [{ year: 2027 }, "unsupported_year"],
])("%j borrows no rule", async (args, status) => {
  expect(await candidatesIn(taxHome("FR", [GIFT]), args)).toMatchObject({
    status,
    candidates: [],
    estimated_total: null,
  });
});

test("another country's rules take neither the household's rate nor its currency", async () => {
  const home = taxHome("FR", [GIFT], { tax: { marginal_rate_pct: 41 } });
  expect(await candidatesIn(home, { country: "uk" })).toMatchObject({
    country: "GB",
    candidates: [{ paid: 0, missing: ["marginal_rate_pct"], notes: [expect.stringMatching("another currency")] }],
  });
});

test("a year that the statements cover in part says so", async () => {
  const result = await candidatesIn(taxHome("FR", [GIFT], { from: "2026-04-01" }));
  expect(result).toMatchObject({ complete: false, warnings: [{ code: "not_covered" }] });
  expect(await candidatesIn(taxHome("FR", [GIFT]))).toMatchObject({ complete: true, warnings: [] });
});

test("the usual year is the one being filed, then the running one", () => {
  expect(["2026-01-01", "2026-09-30", "2026-10-01"].map((day) => usualYear(day))).toEqual([2025, 2025, 2026]);
  expect(["2026-12-25", "2027-01-20"].map((day) => usualYear(day, TAX_TABLES.GB))).toEqual([2025, 2026]);
});

test("an empty household is told what to record, and how", async () => {
  const home = await household();
  expect(await home.modelTool("tax_candidates")).toMatchObject({
    status: "unknown_country",
    missing: [{ fact: "country", how: expect.stringMatching("coach memory set household.yaml country") }],
  });
  expect(await home.modelTool("rental_overview")).toMatchObject({
    properties: [],
    missing: [{ fact: "property", how: expect.stringMatching("coach memory new asset") }],
  });
});

test.each(["tax_candidates", "rental_overview"])(
  "%s answers the French demo in full, in our own words",
  async (tool) => {
    const today = "2026-12-25";
    const demo = generateDemo({ country: "FR", today });
    const files = Object.fromEntries(Object.entries(demo.memory).map(([path, text]) => [`memory/${path}`, text]));
    const home = await household({}, { files, env: { COACH_TODAY: today } });
    await storeDemo(home.services.db, demo, new Date(0));

    const result = await home.modelTool(tool);
    expect(result.missing).toEqual([]);
    expect(result.truncated_lists).toBeUndefined();
    const words = wordsOf(JSON.stringify(result).replace(/h_[0-9a-f]{10}/g, ""));
    expect(words.filter((word) => !/^\d+$/.test(word) && !productVocabulary().has(word))).toEqual([]);
    expect(JSON.stringify(result)).not.toMatch(/angers|rousseli|mutuel|tr.guilly|saules|studio|21400|2011|2017/i);
  },
);
