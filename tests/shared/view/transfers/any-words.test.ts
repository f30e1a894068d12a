import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sumBy } from "../../../../shared/base/collections/group.ts";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../shared/ledger/demo/store.ts";
import { TODAY } from "../../../support/home.ts";
import { household } from "../../../support/household.ts";
import { scrambler } from "../../../support/scramble.ts";

// No memory is written, so nothing but the rows and the accounts' numbers is known.
async function homeOf(demo) {
  const home = await household();
  await storeDemo(home.services.db, demo, new Date(0));
  return home;
}

describe.each([
  ["US", 1],
  ["US", 2],
  ["FR", 1],
  ["FR", 2],
])("the %s demo of seed %i", (country, seed) => {
  const demo = generateDemo({ country, seed, today: TODAY });

  test("keeps its totals within 2% when every word is made up", async () => {
    const scramble = scrambler(seed);
    const rows = demo.rows.map((row) => ({ ...row, description: scramble(row.description) }));
    const totalsOf = async (some) => (await homeOf(some)).tool("cashflow", { months: 12 });
    const [real, madeUp] = [await totalsOf(demo), await totalsOf({ ...demo, rows })];
    for (const total of ["spending", "income"]) {
      const [before, after] = [real, madeUp].map(({ months }) => sumBy(months, (month) => month[total]));
      expect(Math.abs(after - before), total).toBeLessThan(0.02 * before);
    }
  });

  test("has the same totals whichever account is imported first", async () => {
    const [accounts] = fc.sample(fc.shuffledSubarray(demo.accounts, { minLength: demo.accounts.length }), { seed });
    const monthsOf = async (some) => (await (await homeOf(some)).tool("cashflow", { months: 24 })).months;
    expect(await monthsOf({ ...demo, accounts })).toEqual(await monthsOf(demo));
  });
});
