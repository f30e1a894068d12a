import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { importFile } from "../../shared/importing/import-file.ts";
import { household } from "../support/household.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";

const TODAY = "2026-12-05";

function sampleHousehold(name) {
  const folder = join(SAMPLES, "households", name);
  const expected = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"));
  const files = expected.files.map((file) => ({ ...file, bytes: readFileSync(join(folder, file.file)) }));
  return { ...expected, files };
}

/** Imports the files with no option but the currency, and gives the account that each went to. */
async function importAll(files, currency) {
  const home = await household({}, { env: { COACH_TODAY: TODAY } });
  const accountOf = {};
  for (const { file, bytes } of files) {
    accountOf[file] = (await importFile(home.services, bytes, { fileName: file, currency })).account;
  }
  return { home, accountOf };
}

async function totalsOf(home, months) {
  const { months: lines } = await home.tool("cashflow");
  return Object.keys(months).map((month) => {
    const { spending, income } = lines.find((line) => line.month === month);
    return { spendingMinor: Math.round(spending * 100), incomeMinor: Math.round(income * 100) };
  });
}

describe.skipIf(!hasSamples).each(["us", "uk", "fr", "de"])("all the exports of the %s household", (name) => {
  test("give each account its kind", async () => {
    const { files, currency } = sampleHousehold(name);
    const { home, accountOf } = await importAll(files, currency);
    const { accounts } = await home.view();
    expect(accounts).toHaveLength(files.filter(({ sameAccountAs }) => !sameAccountAs).length);
    for (const { file, type, sameAccountAs } of files) {
      expect([type].flat(), file).toContain(accounts.find((account) => account.name === accountOf[file]).type);
      if (sameAccountAs) expect(accountOf[file]).toBe(accountOf[sameAccountAs]);
    }
  });

  test("give each month's spending and income", async () => {
    const { files, currency, months } = sampleHousehold(name);
    const { home } = await importAll(files, currency);
    expect(await totalsOf(home, months)).toEqual(Object.values(months));
  });
});
