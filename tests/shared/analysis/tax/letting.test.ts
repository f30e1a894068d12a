import { expect, test } from "vitest";
import { everyMonth, FLAT, interestOnly, taxHome } from "../../../support/tax.ts";

const rents = (monthly) => everyMonth(2026, `${monthly}.00 RENT [income.rental]`);
const RENT_OF_10000 = "2026-01-05 10000.00 RENT [income.rental]";
const loans = [interestOnly(100_000, { asset: "flat" })];

async function taxOf(country, lines, { flat = {}, others = [], ...options } = {}) {
  const home = await taxHome(country, lines, {
    tax: { marginal_rate_pct: 30 },
    assets: [{ ...FLAT, ...flat }, ...others],
    ...options,
  });
  const { properties, missing } = await home.tool("rental_overview", { year: 2026, sections: ["tax"] });
  const { tax } = properties[0];
  return { ...tax, missing, offered: Object.fromEntries(tax.regimes.map((each) => [each.regime, each])) };
}

test("micro-foncier on 9,600 taxes 6,720: 2,016.00 at 30% and 1,155.84 of levies", async () => {
  expect(await taxOf("FR", rents(800))).toMatchObject({
    offered: { "micro-foncier": { taxable: 6720, estimated_income_tax: 2016, estimated_levies: 1155.84 } },
    cheapest: "micro-foncier",
  });
});

test("rent of 10,000, interest of 12,000 and costs of 13,000 take 10,700 off income and carry 4,300", async () => {
  const { offered } = await taxOf("FR", [RENT_OF_10000, "2026-03-01 -13000.00 ROOF [housing.renovation]"], { loans });
  expect(offered.reel).toMatchObject({
    deficit: { off_income: 10_700, carried_forward: 4300 },
    estimated_total: -3210,
  });
});

test("interest alone never comes off income, and energy works raise the limit to 21,400", async () => {
  expect((await taxOf("FR", [RENT_OF_10000], { loans })).offered.reel.deficit).toEqual({
    off_income: 0,
    carried_forward: 2000,
  });
  const lines = [RENT_OF_10000, "2026-03-01 -40000.00 WALLS [housing.renovation] #tax-energy-works"];
  expect((await taxOf("FR", lines)).offered.reel.deficit).toEqual({ off_income: 21_400, carried_forward: 8600 });
});

test("with unknown interest the réel is an upper bound, and is not compared", async () => {
  const tax = await taxOf("FR", [...rents(800), "2026-03-10 -500.00 LOAN [housing.rental_property_loan]"]);
  expect(tax).toMatchObject({
    offered: { reel: { taxable: 9600, notes: [expect.stringMatching("most it can be")] } },
    cheapest: null,
  });
});

const second = { ...FLAT, id: "second", account: undefined };
// biome-ignore format: a table
test.each([
  ["rents above 15,000", rents(1251), {}, "not_eligible"],
  ["a second flat's rent", [...rents(800), "2026-02-01 6000.00 B [income.rental] #property-second"], { others: [second] }, "not_eligible"],
  ["a second flat under Robien", rents(800), { others: [{ ...second, scheme: "De Robien recentré" }] }, "not_eligible"],
  ["Périssol", rents(800), { flat: { scheme: "Périssol" } }, "not_eligible"],
  ["Cosse", rents(800), { flat: { scheme: "Cosse" } }, "not_eligible"],
  ["furniture", rents(800), { flat: { furnished: true } }, "not_eligible"],
  ["a running election", rents(800), { flat: { reel_election: 2024 } }, "not_eligible"],
  ["a company", rents(800), { flat: { through_company: true } }, "not_eligible"],
  ["an unknown furnished state", rents(800), { flat: { furnished: null } }, "unknown"],
  ["an unknown election", rents(800), { flat: { reel_election: null } }, "unknown"],
  ["an unknown scheme", rents(800), { flat: { scheme: null } }, "unknown"],
  ["a scheme that may bar it", rents(800), { flat: { scheme: "Malraux" } }, "unknown"],
  ["rents on course to pass 15,000", rents(1300).slice(0, 6), { today: "2026-06-20" }, "unknown"],
])("micro-foncier is not offered with %s", async (_, lines, options, status) => {
  const { offered, not_offered } = await taxOf("FR", lines, options);
  expect(offered).not.toHaveProperty("micro-foncier");
  expect(not_offered[0]).toMatchObject({ regime: "micro-foncier", status });
});

test.each([
  [1250, {}],
  [800, { scheme: "Pinel", furnished: null }],
  [800, { reel_election: 2023 }],
])("micro-foncier is offered on %s a month with %j", async (monthly, flat) => {
  expect((await taxOf("FR", rents(monthly), { flat })).offered).toHaveProperty("micro-foncier");
});

test("a furnished letting pays levies of 18.6%, and gets no unfurnished regime", async () => {
  const { regimes } = await taxOf("FR", rents(800), { flat: { furnished: true } });
  expect(regimes).toMatchObject([{ regime: "lmnp", estimated_levies: 1785.6 }]);
});

test("a British landlord deducts no interest, and gets 20% of it off the tax", async () => {
  const { regimes } = await taxOf("GB", ["2026-06-05 20000.00 RENT [income.rental]"], {
    loans,
    tax: { marginal_rate_pct: 40 },
  });
  expect(regimes).toMatchObject([{ taxable: 20_000, estimated_total: 8000 - 2400, confirmed: false }]);
});

test("the Italian flat tax is for homes only", async () => {
  const totals = async (residential) =>
    (await taxOf("IT", rents(800), { flat: { residential } })).regimes.map((each) => each.estimated_total);
  expect([await totals(true), await totals(false), await totals(null)]).toEqual([[2016, 2736], [2736], [2736]]);
});

test.each([
  ["US", { scheme: "Pinel" }],
  ["DE", {}],
  ["FR", { country: "ES" }],
  ["IT", { country: "FR" }],
])("a household in %s gets no French regime for %j", async (country, flat) => {
  const tax = await taxOf(country, rents(800), { flat });
  expect(tax).toMatchObject({ status: "unsupported_country", regimes: [], not_offered: [] });
  expect(tax.reduction).toBeUndefined();
});

test("a property whose payments no statement shows gets no tax of zero", async () => {
  const tax = await taxOf("FR", ["2026-05-04 -1.00 BREAD"], { flat: { account: null, rent_monthly: 600 } });
  expect(tax).toMatchObject({
    regimes: [],
    missing: expect.arrayContaining([expect.objectContaining({ fact: "account" })]),
  });
});
