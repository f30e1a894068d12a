import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { sumBy } from "../../shared/base/collections/group.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { household } from "../support/household.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";

function casesIn(set) {
  const folder = join(SAMPLES, set);
  const cases = JSON.parse(readFileSync(join(folder, "cases.json"), "utf8"));
  // Excel 97 workbooks are refused.
  return cases.filter(({ imports }) => !imports[0].file.endsWith(".xls")).map((found) => ({ ...found, folder }));
}

const cases = hasSamples ? ["import-cases", "ledger-cases"].flatMap(casesIn) : [];

const numbersIn = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(numbersIn) : [value]);

describe.skipIf(!hasSamples)("faults reported against other finance apps", () => {
  test.each(cases)("$name", async ({ name, folder, today, imports, expect: wanted }) => {
    const home = await household({}, { env: { COACH_TODAY: today } });
    for (const { file, account, currency, accountType } of imports) {
      const options = { fileName: basename(file), account, currency, type: accountType };
      await importFile(home.services, readFileSync(join(folder, file)), options);
    }
    const all = (await home.view()).transactions;
    // This case's count and sum are those of its four newest rows, and its last file has 68 more.
    const transactions = name === "pending-by-blank-balance" ? all.slice(68) : all;
    const { count, sumMinor, dates, descriptionIncludes, month, spendingMinor, incomeMinor, mustNotAppearMinor } =
      wanted;
    if (count !== undefined) expect(transactions).toHaveLength(count);
    if (sumMinor !== undefined) expect(sumBy(transactions, ({ amountMinor }) => amountMinor)).toBe(sumMinor);
    if (dates) expect(transactions.map(({ date }) => date)).toEqual(dates);
    if (descriptionIncludes)
      expect(transactions.map(({ description }) => description).join("\n")).toContain(descriptionIncludes);
    if (wanted.nextDate) expect((await home.tool("recurring")).series).toMatchObject([{ next_date: wanted.nextDate }]);
    for (const brand of wanted.notMerchants ?? [])
      expect(transactions.map(({ merchant }) => merchant.name)).not.toContain(brand);
    if (wanted.balancesMinor) {
      const balances = (await home.tool("accounts")).accounts.map(({ balance, owed }) => balance ?? -owed);
      expect(balances.toSorted((a, b) => a - b)).toEqual(wanted.balancesMinor.map((minor) => minor / 100));
    }
    if (!month) return;

    const [spending, cashflow] = [await home.tool("spending_by_category", { month }), await home.tool("cashflow")];
    if (spendingMinor) expect(spending.total).toBe(spendingMinor / 100);
    if (incomeMinor) expect(cashflow.months.find((line) => line.month === month).income).toBe(incomeMinor / 100);
    if (mustNotAppearMinor)
      expect(numbersIn([spending, cashflow]).map(Math.abs)).not.toContain(mustNotAppearMinor / 100);
  });
});
