import { describe, expect, test } from "vitest";
import { child, FLAT, interestOnly, taxHome } from "../../../support/tax.ts";

/** The one candidate that a payment of 2026, or of the year that it names, gives for a rule. */
async function claim(country, rule, payment, options = {}) {
  const lines = [payment].flat().map((line) => (line.startsWith("-") ? `2026-05-04 ${line}` : line));
  const result = await (await taxHome(country, lines, options)).tool("tax_candidates", {
    year: Number(lines[0].slice(0, 4)),
  });
  const found = [...result.candidates, ...result.ruled_out].find((each) => each.rule === rule);
  return { ...found, result };
}

const GIFT = "GIFT [charity.donations]";
const CARE = "CARE [kids.childcare]";
const OTHER = "-1.00 BREAD";
const pupil = (level) => child(2012, { school_level: level });
const twoChildren = { members: [child(2020), child(2022)] };

describe("France", () => {
  // biome-ignore format: a table
  test.each([
    ["gifts", `-300.00 ${GIFT}`, {}, 198],
    ["gifts", `-3000.00 ${GIFT}`, { tax: { income: 10_000 } }, 1320],
    ["gifts-in-need", "-2500.00 RESTOS DU COEUR [charity.donations]", {}, 1830],
    ["gifts-in-need", "2025-10-13 -1500.00 DON #tax-gifts-in-need", {}, 1080],
    ["gifts-in-need", "2025-10-14 -1500.00 DON #tax-gifts-in-need", {}, 1125],
    ["home-help", "-16000.00 URSSAF CESU", twoChildren, 7500],
    ["home-help", "-25000.00 URSSAF CESU", {}, 6000],
    ["home-help", "-25000.00 URSSAF CESU", { ...twoChildren, tax: { home_help_since: 2026 } }, 9000],
    ["home-help", "-25000.00 URSSAF CESU", { tax: { disability: true } }, 10_000],
    ["childcare", `-4000.00 ${CARE}`, { members: [child(2023)] }, 1750],
    ["childcare", `-4000.00 ${CARE}`, { members: [child(2020)], tax: { childcare_aid: 1000 } }, 1500],
    ["school", OTHER, { members: [pupil("lower_secondary"), pupil("upper_secondary")] }, 214],
    ["school", OTHER, { members: [pupil("higher")] }, 183],
    ["union-dues", "-400.00 COTISATION CFDT", { tax: { work_income: 30_000 } }, 198],
    ["pension", "-3000.00 VERSEMENT PER", { tax: { marginal_rate_pct: 30 } }, 900],
    ["pension", "-9000.00 VERSEMENT PER", { tax: { marginal_rate_pct: 30, previous_work_income: 20_000 } }, 1413],
    ["pension", "2025-05-04 -50000.00 VERSEMENT PER", { tax: { marginal_rate_pct: 45, previous_work_income: 500_000 } }, 16_692.3],
    ["pension", "2025-05-04 -3000.00 VERSEMENT PER", { tax: { income: 60_000, parts: 2 } }, 900],
    ["pension", "-3000.00 VERSEMENT PER", { tax: { income: 60_000, parts: 2 } }, null],
  ])("%s: %s with %j saves %s", async (rule, payment, options, saving) => {
    expect((await claim("FR", rule, payment, options)).estimated_saving).toBe(saving);
  });

  // biome-ignore format: a table
  test.each([
    ["Pinel", "2021-03-01", { years: 9 }, 39_600, 4400],
    ["Pinel", "2021-03-01", { years: 12, reduction_first_year: 2017 }, 46_200, 2200],
    ["Pinel", "2023-03-01", { years: 6 }, 23_100, 3850],
    ["Pinel", "2024-03-01", { years: 9 }, 26_400, 2933.33],
    ["Pinel+", "2024-03-01", { years: 9 }, 39_600, 4400],
    ["Denormandie", "2025-03-01", { years: 6 }, 26_400, 4400],
    ["Pinel", "2019-03-01", { years: 6, extension: { decision: "extend", years: 3 } }, 39_600, 4400],
    ["Pinel", "2019-03-01", { years: 6 }, null, 0],
    ["Pinel", "2025-03-01", { years: 6 }, null, 0],
  ])("%s on 250,000 and 40 m², bought %s with %j, gives %s, and %s in 2026", async (scheme, date, terms, whole, yearly) => {
    const commitment = { surface_m2: 40, reduction_first_year: Number(date.slice(0, 4)), ...terms };
    const assets = [{ ...FLAT, scheme, purchase_price: 250_000, purchase_date: date, commitment }];
    const home = await taxHome("FR", [`2026-05-04 ${OTHER}`], { assets });
    const { reduction } = (await home.tool("rental_overview", { year: 2026 })).properties[0].tax;
    expect(reduction).toMatchObject({ base: whole && 220_000, whole_commitment: whole, estimated_saving: yearly });
    expect((await home.tool("tax_candidates", { year: 2026 })).estimated_total).toBe(yearly);
  });

  test("breaks stop at 10,000 together, and gifts lie outside", async () => {
    const lines = ["-16000.00 URSSAF CESU", `-7000.00 ${CARE}`, `-300.00 ${GIFT}`];
    const { result } = await claim("FR", "gifts", lines, twoChildren);
    expect(result).toMatchObject({ limit: { used: 11_000, saving_lost: 1000 }, estimated_total: 10_198 });
  });
});

describe("Italy", () => {
  const works = "-20000.00 LAVORI [housing.renovation]";
  // biome-ignore format: a table
  test.each([
    ["health", "-1000.00 DOTT [health.doctors]", {}, 165.47],
    ["health", "-100.00 DOTT [health.doctors]", {}, 0],
    ["mortgage-interest", OTHER, { tax: { mortgage_interest: 5000 } }, 760],
    ["mortgage-interest", OTHER, { loans: [interestOnly(25_000)] }, 570],
    ["mortgage-interest", "-900.00 RATA [housing.mortgage]", {}, null],
    ["school", "-1200.00 RETTA [kids.school]", { members: [child(2015)] }, 190],
    ["sport", "-400.00 CLUB [leisure.sports_activities]", { members: [child(2015)] }, 39.9],
    ["life-insurance", "-600.00 POLIZZA VITA", {}, 100.7],
    ["pension", "-5300.00 FONDO PENSIONE", { tax: { income: 40_000 } }, 1749],
    ["pension", "2025-05-04 -5300.00 FONDO PENSIONE", { tax: { income: 40_000 } }, 1807.6],
    ["pension", "-5300.00 FONDO PENSIONE", { tax: { income: 40_000, employer_pension: 4300 } }, 330],
    ["renovation", works, {}, 1000],
    ["renovation-other", works, { assets: [FLAT] }, 720],
  ])("%s: %s with %j saves %s", async (rule, payment, options, saving) => {
    expect((await claim("IT", rule, payment, options)).estimated_saving).toBe(saving);
  });

  test("above 100,000 with no child only 4,000 of spending counts, the lowest rate going first and health never", async () => {
    const lines = ["-40000.00 LAVORI [housing.renovation]", "-600.00 POLIZZA VITA", "-1000.00 DOTT [health.doctors]"];
    const { result } = await claim("IT", "health", lines, { tax: { income: 110_000 } });
    expect(result).toMatchObject({ limit: { threshold: 4000, saving_lost: 100.7 }, estimated_total: 2165.47 });
  });

  test("a second home's mortgage gives nothing", async () => {
    const options = {
      loans: [interestOnly(25_000, { asset: "sea" })],
      assets: [{ id: "sea", kind: "real_estate", main_home: false }],
    };
    expect((await claim("IT", "mortgage-interest", OTHER, options)).reason).toMatch("not on the main home");
  });
});

describe("United States", () => {
  const itemizer = { itemizes: true, income: 100_000, marginal_rate_pct: 22, filing_status: "single" };
  // biome-ignore format: a table
  test.each([
    [`-5000.00 ${GIFT}`, itemizer, 4500],
    [`2025-05-04 -5000.00 ${GIFT}`, itemizer, 5000],
    [`2025-05-04 -70000.00 ${GIFT}`, itemizer, 60_000],
    [`-5000.00 ${GIFT}`, { itemizes: false, filing_status: "single" }, 1000],
    [`-5000.00 ${GIFT}`, { itemizes: false, filing_status: "joint" }, 2000],
  ])("%s with %j deducts %s", async (payment, tax, deducted) => {
    expect((await claim("US", "gifts", payment, { tax })).eligible).toBe(deducted);
  });

  test("itemizing saves only on what exceeds the standard deduction", async () => {
    const { result } = await claim("US", "gifts", `-5000.00 ${GIFT}`, { tax: { ...itemizer, other_itemized: 12_600 } });
    expect(result).toMatchObject({ limit: { threshold: 16_100, used: 17_100 }, estimated_total: 220 });
  });

  test("interest counts on 750,000 of debt, and shows no saving until itemizing is known", async () => {
    const found = await claim("US", "mortgage-interest", OTHER, {
      loans: [interestOnly(1_000_000)],
      tax: { marginal_rate_pct: 22 },
    });
    expect(found).toMatchObject({ eligible: 90_000, estimated_saving: null, missing: ["itemizes"] });
  });

  // biome-ignore format: a table
  test.each([
    [2025, 15_000, "single", 2100], [2025, 15_001, "single", 2040], [2025, 100_000, "joint", 1200],
    [2026, 15_000, "single", 3000], [2026, 100_000, "joint", 2100], [2026, 160_000, "joint", 1920],
    [2026, 110_000, "single", 1200],
  ])("the care credit for two children in %s, on %s filed %s, is %s", async (year, income, filing_status, credit) => {
    const options = { ...twoChildren, tax: { income, filing_status } };
    expect((await claim("US", "childcare", `${year}-05-04 -9000.00 ${CARE}`, options)).estimated_saving).toBe(credit);
  });
});

describe("United Kingdom", () => {
  test("100 given is 125 to the charity and 25 back at 40%, in a year from 6 April", async () => {
    const lines = [
      `2026-04-06 -60.00 ${GIFT}`,
      `2026-04-05 -7.00 ${GIFT}`,
      `2027-04-05 -40.00 ${GIFT}`,
      `2027-04-06 -9.00 ${GIFT}`,
    ];
    const found = await claim("GB", "gifts", lines, { tax: { marginal_rate_pct: 40 } });
    expect(found).toMatchObject({ paid: 100, eligible: 125, estimated_saving: 25 });
  });

  test.each([
    ["-10.00", 50_000, { estimated_saving: 2 }],
    ["-15000.00", 100_000, { estimated_saving: 2000 }],
    ["-15000.00", 100_001, { reason: "A parent's income is above 100,000." }],
  ])("childcare of %s on an income of %s gives %j", async (amount, highest_income, expected) => {
    const options = { members: [child(2022)], tax: { highest_income } };
    expect(await claim("GB", "childcare", `${amount} ${CARE}`, options)).toMatchObject(expected);
  });
});

describe("Germany", () => {
  // biome-ignore format: a table
  test.each([
    ["childcare", "-7000.00 KITA", { eligible: 4800, estimated_saving: 1440 }],
    ["childcare", "-1000.00 KITA", { eligible: 800 }],
    ["childcare", "2024-05-04 -7000.00 KITA", { eligible: 4000 }],
    ["gifts", "-12000.00 SPENDE", { eligible: 10_000 }],
    ["home-help", "-25000.00 HAUSHALTSHILFE", { estimated_saving: 4000 }],
    ["tradesmen", "-8000.00 MALERBETRIEB", { estimated_saving: 1200 }],
  ])("%s: %s gives %j", async (rule, payment, expected) => {
    const options = { members: [child(2020)], tax: { income: 50_000, marginal_rate_pct: 30 } };
    expect(await claim("DE", rule, payment, options)).toMatchObject(expected);
  });
});
