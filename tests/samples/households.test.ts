import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reviewOf } from "../../shared/analysis/doubts/review.ts";
import { sumBy } from "../../shared/base/collections/group.ts";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { household } from "../support/household.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";
import { scrambleCsv, scrambler } from "../support/scramble.ts";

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

  test("leave at most one question", async () => {
    const { files, currency } = sampleHousehold(name);
    const { home } = await importAll(files, currency);
    expect((await home.act("read_doubts", { limit: 9 })).doubts.length).toBeLessThanOrEqual(1);
  });

  test("give the same totals in any order", async () => {
    const { files, currency } = sampleHousehold(name);
    const monthsOf = async (some) => (await (await importAll(some, currency)).home.tool("cashflow")).months;
    const inOrder = await monthsOf(files);
    const orders = fc.sample(fc.shuffledSubarray(files, { minLength: files.length }), { seed: 14, numRuns: 3 });
    for (const order of [files.toReversed(), ...orders]) expect(await monthsOf(order)).toEqual(inOrder);
  });

  test.each([1, 2, 3])("keep their totals with made-up words, or a question names the gap (seed %i)", async (seed) => {
    const { files, currency, months } = sampleHousehold(name);
    const real = await (await importAll(files, currency)).home.view();
    const [descriptions, scramble] = [real.transactions.map(({ description }) => description), scrambler(seed)];
    const scrambled = files.map((file) => ({ ...file, bytes: scrambleCsv(file.bytes, descriptions, scramble) }));
    const { home } = await importAll(scrambled, currency);
    const view = await home.view();
    // A row with no text is described by its type, which is another column.
    const texts = view.transactions.filter(({ description, bankType }) => description !== bankType);
    expect(texts.filter(({ description }) => descriptions.includes(description))).toEqual([]);

    // Nothing but its words tells a fund that is bought from a bill that is paid.
    const keyOf = ({ date, amountMinor }) => `${date} ${amountMinor}`;
    const funds = new Set(real.transactions.filter(({ category }) => category === "transfer.investment").map(keyOf));
    const asked = new Set(reviewOf(view).merchants.map(({ example }) => example.merchant.key));
    const named = view.transactions.filter(
      (row) => funds.has(keyOf(row)) && !row.category && asked.has(row.merchant.key),
    );
    const totals = await totalsOf(home, months);
    for (const [place, [month, { spendingMinor, incomeMinor }]] of Object.entries(months).entries()) {
      const inQuestion = sumBy(named, (row) => (row.date.startsWith(month) ? -row.amountMinor : 0));
      expect(Math.abs(totals[place].spendingMinor - inQuestion - spendingMinor), month).toBeLessThan(
        0.02 * spendingMinor,
      );
      const { doubts = [] } = await home.tool("spending_by_category", { month });
      const unknownIn = sumBy(doubts, ({ kind, amount }) => (kind === "money_in" ? amount * 100 : 0));
      expect(Math.abs(totals[place].incomeMinor + unknownIn - incomeMinor), month).toBeLessThan(0.02 * incomeMinor);
    }
  });
});
