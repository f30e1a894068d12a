import { expect, test } from "vitest";
import { dismissFinding, restoreFinding } from "../../../../shared/analysis/recurring/decide.ts";
import { homeOn, months, paid } from "../../../support/recurring.ts";

function homePaying(who, amounts) {
  const dates = months("2026-06", 7, amounts.split(" ").length, -1).reverse();
  return homeOn("2026-06-20", paid(who, dates, amounts));
}

const YEAR_OF_HEATING = "-60 -62 -75 -95 -130 -160 -170 -150 -120 -90 -70 -61";

// biome-ignore format: a table
test.each([
  ["a rise that held", "NETFLIX.COM", "-15.49 -15.49 -15.49 -17.99 -17.99",
    [{ date: "2026-05-07", before: 15.49, after: 17.99, change_pct: 16.1, yearly_impact: 30, confirmed: true }]],
  ["a rise seen once", "NETFLIX.COM", "-15.49 -15.49 -15.49 -17.99", [{ after: 17.99, confirmed: false }]],
  ["a cut", "NETFLIX.COM", "-20 -20 -20 -15 -15", [{ change_pct: -25, yearly_impact: -60 }]],
  ["the end of an offer", "NETFLIX.COM", "-4 -4 -4 -17 -17", [{ change_pct: 325, yearly_impact: 156 }]],
  ["two rises", "NETFLIX.COM", "-10 -10 -11 -11 -11 -14 -14", [{ yearly_impact: 36 }, { yearly_impact: 12 }]],
  ["a rise that went back", "NETFLIX.COM", "-15.49 -15.49 -17.99 -15.49 -15.49", []],
  ["under 3%", "STONEWREN INSURANCE", "-100 -100 -100 -102 -102", []],
  ["under 50 cents", "NETFLIX.COM", "-2.99 -2.99 -2.99 -3.29 -3.29", []],
  ["a price in another currency", "NETFLIX.COM", "-20.10 -20.31 -20.02 -19.88 -20.15 -20.40", []],
  ["a raise that held", "LARKFIELD PAYROLL", "2000 2000 2000 2100 2100", [{ direction: "in", yearly_impact: 1200 }]],
  ["one larger pay", "LARKFIELD PAYROLL", "2000 2000 2000 2000 2600", []],
  ["a varying bill that is a third dearer", "DUKE ENERGY", "-85 -95 -90 -110 -130 -120",
    [{ before: 90, after: 120, yearly_impact: 360, estimated: true }]],
  ["a winter like the last", "DUKE ENERGY", `${YEAR_OF_HEATING} -58 -63 -77 -97 -128 -163 -172`, []],
])("%s", async (_, who, amounts, wanted) => {
  const home = await homePaying(who, amounts);
  expect(await home.tool("price_changes")).toMatchObject({ series_checked: 1, changes: wanted });
});

test("a dismissed change stays hidden as payments arrive, and can be restored", async () => {
  const { tool, services, add } = await homePaying("NETFLIX.COM", "-15.49 -15.49 -15.49 -17.99");
  const [{ id }] = (await tool("price_changes")).changes;
  await dismissFinding(services, id);
  await add("checking", ["2026-07-07 -17.99 NETFLIX.COM"]);
  expect((await tool("price_changes")).changes).toEqual([]);
  expect((await tool("price_changes", { include_dismissed: true })).changes).toMatchObject([{ id, dismissed: true }]);
  await restoreFinding(services, id);
  expect(await tool("price_changes")).toMatchObject({ changes: [{ id }], totals: [{ yearly_spending: 30 }] });
  expect((await tool("price_changes", { since: "2026-06-08" })).changes).toEqual([]);
});
