import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { imports } from "../../../../shared/home/database/ledger-tables.ts";
import { readFileName } from "../../../../shared/ledger/importing/file-name.ts";
import { lifeOf, monthsOf, withMadeUpWords } from "../../../support/account-lives.ts";
import { BANK_LAYOUTS, CARD_LAYOUTS, dateOrderOf } from "../../../support/bank-layouts.ts";
import { importingHousehold } from "../../../support/importing.ts";

const { bankOfAmerica, bare, starling, creditAgricole } = BANK_LAYOUTS;
const settings = { env: { COACH_TODAY: "2026-09-05" } };

async function importer() {
  const home = await importingHousehold({}, settings);
  const take = async (write, { rows }, months, options = {}) => {
    const choices = { dateOrder: dateOrderOf(write) };
    return (await home.file(write(monthsOf(rows, ...months)), { fileName: "export.csv", choices, ...options })).account;
  };
  return { home, take };
}

describe("an export with no number and no row in common", () => {
  test.each([
    ["salaried", bare],
    ["billsOnly", creditAgricole],
    ["saver", starling],
    ["saver", creditAgricole],
    ["paidInFull", CARD_LAYOUTS.amexShort],
    ["paidInPart", CARD_LAYOUTS.chase],
    ["deferred", creditAgricole],
  ])("goes to the %s account that it follows or precedes", async (name, write) => {
    const { home, take } = await importer();
    const life = lifeOf(name, 1);
    for (const month of [5, 6, 3, 8, 4]) await take(write, life, [month]);
    expect((await home.ledger()).accounts).toMatchObject([{ type: life.kind }]);
    expect(await home.lines()).toHaveLength(monthsOf(life.rows, 3, 6).length + monthsOf(life.rows, 8).length);
  });

  test.each([
    ["salaried", bare],
    ["salaried", bankOfAmerica],
    ["saver", bankOfAmerica],
  ])("finds its own among two %s accounts at one bank", async (name, write) => {
    const { take } = await importer();
    const [hers, his] = [lifeOf(name, 1), lifeOf(name, 2)];
    const first = [await take(write, hers, [3, 5]), await take(write, his, [3, 5])];
    expect(new Set(first).size).toBe(2);
    expect([await take(write, his, [6, 7]), await take(write, hers, [6, 7])]).toEqual(first.toReversed());
  });

  test("is a new account if its balance cannot follow, or it is of another kind", async () => {
    const { home, take } = await importer();
    const saver = lifeOf("saver", 1);
    const richer = { rows: saver.rows.map((row) => ({ ...row, balance: row.balance + 5000000 })) };
    await take(bankOfAmerica, saver, [3, 4]);
    const sameDays = richer.rows.map((row) => ({ ...row, date: row.date.replace(/-06$/, "-02") }));
    await take(bankOfAmerica, { rows: sameDays }, [5, 6]);
    await take(bankOfAmerica, lifeOf("salaried", 1), [7, 8]);
    expect(await home.names()).toEqual(["Savings", "Savings 2", "Checking"].map((name) => `Bank of America ${name}`));
  });

  test("is asked about if two cards fit it equally, unless its name has the card's digits", async () => {
    const { home, take } = await importer();
    const [blue, red] = [lifeOf("paidInFull", 1), lifeOf("paidInFull", 2)];
    await take(CARD_LAYOUTS.chase, blue, [3, 5], { fileName: "Chase4417_Activity20260301_20260531.CSV" });
    await take(CARD_LAYOUTS.chase, red, [3, 5], { fileName: "Chase8852_Activity20260301_20260531.CSV" });
    expect((await home.ledger()).accounts.map(({ number }) => number)).toEqual(["4417", "8852"]);
    await expect(take(CARD_LAYOUTS.chase, red, [6])).rejects.toThrow(
      '--account with "Chase Card 4417", "Chase Card 8852"',
    );
    const named = { fileName: "Chase8852_Activity_20260702.CSV" };
    expect(await take(CARD_LAYOUTS.chase, red, [6], named)).toBe("Chase Card 8852");
  });

  test("is not led astray by a download's own number", async () => {
    const { home, take } = await importer();
    const life = lifeOf("salaried", 1);
    await take(bare, life, [3, 4], { fileName: "export_48213377.csv" });
    await take(bare, life, [5, 6], { fileName: "export_59120846.csv" });
    expect((await home.ledger()).accounts).toMatchObject([{ number: null }]);
  });

  test("takes the sign of its account's layout when it has too few rows to show one", async () => {
    const { home, take } = await importer();
    await take(CARD_LAYOUTS.amexShort, lifeOf("paidInFull", 1), [3, 5], { account: "Amex" });
    await home.file("Date,Description,Amount\n06/14/2026,TOY BARN,-21.30", { account: "Amex" });
    expect((await home.lines()).at(-1)).toBe("2026-06-14 21.30 TOY BARN");
  });
});

test.each([
  ["shares days with it", [5, 7]],
  ["follows on", [6, 7]],
])("a card that is held as checking, with its signs turned, still gets an export that %s", async (_, months) => {
  const { home, take } = await importer();
  const life = { rows: withMadeUpWords(lifeOf("paidInFull", 1).rows) };
  const asStored = (rows) => rows.map(({ date, amount, text }) => `${date} ${(-amount / 100).toFixed(2)} ${text}`);
  await home.take("Old", asStored(monthsOf(life.rows, 3, 5)));
  // As it was stored before imports weighed an account's kind.
  await home.db.update(imports).set({ details: sql`json_remove(${imports.details}, '$.kindWeights', '$.besideRows')` });
  expect(await take(CARD_LAYOUTS.amexShort, life, months, { fileName: "test.csv" })).toBe("Old");
  expect(await home.lines()).toEqual(asStored(monthsOf(life.rows, 3, 7)).sort());
});

describe("a file that contradicts the chosen account", () => {
  const main = { account: "Main" };

  test.each([
    ["a card's rows", CARD_LAYOUTS.chase, lifeOf("paidInFull", 1), [6, 8], 'a card, but "Main" is a checking account'],
    ["a card's positive rows", CARD_LAYOUTS.amexShort, lifeOf("paidInFull", 1), [6, 8], "a card, but"],
    ["other rows on the same days", bare, lifeOf("salaried", 2), [4, 5], "other transactions on the days"],
    [
      "a balance that cannot follow",
      bankOfAmerica,
      { rows: lifeOf("salaried", 1).rows.map((row) => ({ ...row, balance: row.balance + 5000000 })) },
      [6],
      "cannot follow",
    ],
  ])("by %s is stopped, until the user insists", async (_, write, life, months, cause) => {
    const { home, take } = await importer();
    await take(bankOfAmerica, lifeOf("salaried", 1), [3, 5], { ...main, type: "checking" });
    const before = await home.ledger();
    await expect(take(write, life, months, main)).rejects.toThrow(new RegExp(`${cause}.*--same-account`, "s"));
    expect(await home.ledger()).toEqual(before);
    expect(await take(write, life, months, { ...main, sameAccount: true })).toBe("Main");
  });

  test("is not one that comes after a missing month", async () => {
    const { take } = await importer();
    const life = lifeOf("salaried", 1);
    await take(bankOfAmerica, life, [3, 4], main);
    expect(await take(bankOfAmerica, life, [6], main)).toBe("Main");
  });
});

test.each([
  ["Chase4417_Activity_20261203.CSV", ["Chase"], "4417", "4417"],
  ["2026-12-03_HighYieldSavings...7302.csv", ["HighYieldSavings"], "7302", "7302"],
  ["umsatz-5232________4471-20261203.CSV", [], "4471", "5232"],
  ["Umsatzanzeige_DE02120300000000202051_20261203.csv", [], "DE02120300000000202051", undefined],
  ["00618842730_01082026_30112026.csv", [], undefined, "00618842730"],
  ["41877260_20261203_0912.csv", [], undefined, "41877260"],
  ["account-statement_2026-08-01_2026-11-30_en-gb_4c1e77.csv", [], undefined, undefined],
  ["VenmoStatement_Aug_Nov_2026.csv", ["Venmo"], undefined, undefined],
  ["monzo-0930 (2).csv", ["monzo"], undefined, "0930"],
  ["export_1796307200.csv", [], undefined, undefined],
])("what the name %s gives away", (name, telling, number, digits) => {
  expect(readFileName(name)).toMatchObject({ telling, number, digits });
});
