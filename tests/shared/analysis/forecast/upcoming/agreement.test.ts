import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sumBy } from "../../../../../shared/base/collections/group.ts";
import { generateDemo } from "../../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../../shared/ledger/demo/store.ts";
import { household } from "../../../../support/household.ts";
import { plannedHome, TODAY } from "../../../../support/planning.ts";
import { runsOf } from "../../../../support/thorough.ts";

const cents = (lines) => sumBy(lines, ({ amount }) => Math.round(amount * 100));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

async function demoHome(country) {
  const demo = generateDemo({ country, seed: 1, today: TODAY });
  const files = Object.fromEntries(Object.entries(demo.memory).map(([name, text]) => [`memory/${name}`, text]));
  const home = await household({}, { files, env: { COACH_TODAY: TODAY } });
  await storeDemo(home.services.db, demo, new Date(0));
  return home;
}

describe.each(["US", "FR"])("the %s demo", (country) => {
  test("for any days and account, an empty what-if is the forecast, and all agree on what is due", async () => {
    const home = await demoHome(country);
    const cash = (await home.view()).accounts.filter(({ type }) => type === "checking").map(({ name }) => name);
    const agree = async (days, account) => {
      const forecast = await home.tool("forecast", { days, account });
      const { baseline, scenario } = await home.tool("what_if", { scenario: { days }, account });
      const { end, minimum, first_negative_date, first_at_risk_date } = forecast;
      expect(baseline).toMatchObject({ end, minimum, first_negative_date, first_at_risk_date });
      expect(scenario).toEqual(baseline);

      const bills = await home.tool("upcoming_bills", { days_ahead: days, account });
      const { events } = await home.tool("calendar", { days, account });
      const out = events.filter(({ amount, billed_to_card }) => amount < 0 && !billed_to_card);
      const leaving = Math.round((bills.total_due + bills.total_transfers) * 100);
      expect(0 - cents(out)).toBe(leaving);
      expect(new Set(events.map(({ uid }) => uid)).size).toBe(events.length);
      if (!account) return;
      // The forecast also holds the purchases that are pending, which are not bills.
      const { transactions } = await home.view();
      const pending = transactions.filter((row) => row.pending && row.account.name === account && row.amountMinor < 0);
      expect(
        Math.round(forecast.changes.scheduled_out * 100) - sumBy(pending, (row) => row.amountMinor) + leaving,
      ).toBe(0);
    };
    const days = fc.integer({ min: 30, max: 365 });
    await fc.assert(fc.asyncProperty(days, fc.constantFrom(undefined, ...cash), agree), {
      seed: 1,
      numRuns: runsOf(8),
    });
  });

  test("a model gets every result whole", async () => {
    const home = await demoHome(country);
    for (const tool of ["upcoming_bills", "upcoming_income", "calendar", "what_if", "runway"]) {
      expect((await home.modelTool(tool)).truncated_lists, tool).toBeUndefined();
    }
  });
});

test.each([
  ["an empty", {}],
  ["a two-week-old", { checking: ["2026-06-28 3000.00 ACME CORP PAYROLL", "2026-07-03 -1000.00 OAKWOOD RENT"] }],
])("%s household gets no confident zero", async (_, accounts) => {
  const home = await plannedHome(accounts, { from: "2026-06-27" });
  const unknown = {
    upcoming_bills: [{ total_due: null }, "not_enough_data"],
    upcoming_income: [{ total_expected: null, next_payday: null }, "not_enough_data"],
    calendar: [{ events: [] }, "not_enough_data"],
    what_if: [{ baseline: null, yearly_impact: null }, "cannot_forecast"],
    runway: [{ with_savings: { months_usual: null } }, "too_few_months"],
  };
  for (const [tool, [figures, code]] of Object.entries(unknown)) {
    const result = await home.modelTool(tool);
    expect(result).toMatchObject(figures);
    expect(codesOf(result)).toContain(code);
  }
});
