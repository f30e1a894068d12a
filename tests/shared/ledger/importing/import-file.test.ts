import { describe, expect, test } from "vitest";
import { sameNumber } from "../../../../shared/ledger/importing/account-numbers.ts";
import { listImports } from "../../../../shared/ledger/importing/history.ts";
import { mergeAccounts } from "../../../../shared/ledger/store/merge-accounts.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { household } from "../../../support/household.ts";
import { csvFile, importingHousehold, ofxFile } from "../../../support/importing.ts";

const MARCH = [
  "2026-03-01 -1145.00 RENT",
  "2026-03-03 -58.73 GROCER",
  "2026-03-05 -40.21 FUEL",
  "2026-03-07 -9.99 STREAMING",
  "2026-03-09 -23.49 BOOKS",
  "2026-03-11 -5.00 MONTHLY FEE",
];
const APRIL = ["2026-04-01 -1145.00 RENT", "2026-04-04 -66.34 GROCER"];

describe("a file", () => {
  test("imported again adds nothing and writes nothing", async () => {
    const home = await importingHousehold();
    const first = await home.file(csvFile(MARCH), { account: "Checking" });
    expect(first).toMatchObject({ read: 6, added: 6, sumMinor: -128242, first: "2026-03-01", last: "2026-03-11" });
    expect(first.notes).toEqual([expect.stringContaining("names no currency"), expect.stringContaining("Assuming")]);
    const before = await home.ledger();
    expect(await home.file(csvFile(MARCH))).toMatchObject({ read: 6, added: 0, duplicates: 6, sumMinor: -128242 });
    expect(await home.ledger()).toEqual(before);
  });

  test("in a dry run is read and counted, and changes nothing", async () => {
    const home = await importingHousehold();
    const report = await home.file(csvFile(MARCH), { dryRun: true });
    expect(report).toMatchObject({ added: 6, importId: null, preview: { length: 6 } });
    expect(await home.ledger()).toMatchObject({ revision: 0, accounts: [] });
  });

  test("with several accounts is one import, and finds each of them again", async () => {
    const home = await importingHousehold();
    const both = (lines) =>
      ofxFile({ number: "55501", lines }, { number: "55502", type: "SAVINGS", lines: lines.slice(0, 1) });
    expect(await home.file(both(MARCH), { account: "Bank" })).toMatchObject({
      read: 7,
      account: null,
      currency: "USD",
    });
    await home.file(both(APRIL));
    expect(await listImports(home.db)).toMatchObject([{ read: 7 }, { read: 3, accounts: ["Bank", "Bank 5502"] }]);
    expect(await undoImport(home.db)).toMatchObject({ removed: 3 });
  });

  test("with no currency takes its account's, also when that account is found by overlap", async () => {
    const home = await importingHousehold({ checking: APRIL });
    await home.file(csvFile(MARCH), { account: "Euros", currency: "EUR" });
    const report = await home.file(csvFile([...MARCH.slice(2), "2026-03-20 -3.00 BAKERY"]));
    expect(report).toMatchObject({ account: "Euros", currency: "EUR", added: 1 });
  });

  test("that is ambiguous names the flag, and the answer is remembered for an account found by overlap", async () => {
    const home = await importingHousehold();
    const dayFirst = (days) => csvFile(days.map((day) => `0${day}/0${day + 1}/2025 -${day}1.50 SHOP`));
    await expect(home.file(dayFirst([1, 3, 5]))).rejects.toThrow("--date-order");
    await home.file(dayFirst([1, 3, 5]), { choices: { dateOrder: "dmy" } });
    expect(await home.file(dayFirst([3, 5, 7]))).toMatchObject({ added: 1, last: "2025-08-07" });
    const again = home.file(dayFirst([1, 3, 5]), { account: "Checking", choices: { dateOrder: "mdy" } });
    await expect(again).rejects.toThrow("coach import undo 1");
  });
});

describe("the account", () => {
  test("is found by its number, and another number is a new account", async () => {
    const home = await importingHousehold();
    await home.file(ofxFile({ number: "12345678", lines: MARCH }), { account: "Main" });
    expect(await home.file(ofxFile({ number: "XXXX5678", lines: APRIL }))).toMatchObject({ account: "Main" });
    await home.file(ofxFile({ number: "12349999", type: "SAVINGS", lines: APRIL }));
    expect(await home.names()).toEqual(["Main", "Savings 9999"]);
  });

  test("is asked for when nothing tells, but not when the rows rule the others out", async () => {
    const home = await importingHousehold({ checking: MARCH });
    const unlike = csvFile(["2026-04-01 -80.00 VET", "2026-04-04 -66.34 TAXI"]);
    await expect(home.file(unlike)).rejects.toMatchObject({ code: "which_account", candidates: ["checking"] });
    expect((await home.file(unlike, { dryRun: true })).notes.at(-1)).toContain("will need --account");
    const other = ["2026-03-02 -1.10 KIOSK", "2026-03-06 -2.20 BAKERY", "2026-03-10 -3.30 FLORIST"];
    expect(await home.file(csvFile(other), { fileName: "revolut_2026-03.csv" })).toMatchObject({ account: "Revolut" });
  });

  test("is not mixed with a file of another number or currency, but takes a replaced card on request", async () => {
    const home = await importingHousehold();
    await home.file(ofxFile({ number: "41110001", type: "CARD", lines: MARCH }), { account: "Visa" });
    const before = await home.ledger();
    const replaced = ofxFile({ number: "41110002", type: "CARD", lines: APRIL });
    await expect(home.file(replaced, { account: "Visa" })).rejects.toThrow(/…0002.*…0001.*--new-number/s);
    const euros = ofxFile({ number: "41110001", type: "CARD", currency: "EUR", lines: APRIL });
    await expect(home.file(euros, { account: "Visa" })).rejects.toThrow(/in EUR, but "Visa" is in USD/);
    expect(await home.ledger()).toEqual(before);

    await home.file(replaced, { account: "Visa", newNumber: true });
    const older = ofxFile({ number: "41110001", type: "CARD", lines: ["2026-02-01 -4.00 CAFE"] });
    expect(await home.file(older)).toMatchObject({ account: "Visa" });
  });

  test("counts once when both partners import their joint card, each under their own name", async () => {
    const home = await importingHousehold();
    await home.file(ofxFile({ number: "41110001", type: "CARD", lines: MARCH }), { account: "Ada's card" });
    expect(await home.file(csvFile(MARCH), { account: "Ben's card" })).toMatchObject({
      account: "Ada's card",
      added: 0,
    });
    expect(await home.file(csvFile(APRIL), { account: "Ben's card" })).toMatchObject({
      account: "Ada's card",
      added: 2,
    });
    expect(await home.names()).toEqual(["Ada's card"]);
  });

  test("is not confused with another that shares a few rows, nor with its twin if the user says so", async () => {
    const home = await importingHousehold({ checking: MARCH });
    const similar = [...MARCH.slice(3), "2026-03-15 -12.00 CINEMA"];
    expect(await home.file(csvFile(similar), { account: "Second" })).toMatchObject({ account: "Second", added: 4 });
    expect(await home.file(csvFile(MARCH), { account: "Twin", separate: true })).toMatchObject({
      account: "Twin",
      added: 6,
    });
  });

  test("that was split in two by mistake is noticed, and keeps both names after the merge", async () => {
    const home = await importingHousehold({ ada: APRIL, ben: MARCH });
    await expect(home.file(csvFile(MARCH), { account: "ada" })).rejects.toThrow("coach account merge");
    await mergeAccounts(home.db, "ben", "ada");
    expect(await home.file(csvFile(["2026-05-01 -1.00 KIOSK"]), { account: "ben" })).toMatchObject({ account: "ada" });
  });
});

test.each([
  ["DE89370400440532013000", "37040044/0532013000", true],
  ["FR7630006000011234567890189", "12345678901", true],
  ["4111111111111234", "************1234", true],
  ["000100", "100", true],
  ["DE89370400440532013000", "DE89370400440532013001", false],
  ["XXXX1234", "XXXX4321", false],
  ["DE89370400441234567890", "1234567", false],
  ["1", "21", false],
])("whether %s and %s can be one account: %s", (a, b, expected) => {
  expect(sameNumber(a, b)).toBe(expected);
});

test.each([
  // 1 December 2026 at 03:30 and 21:00 UTC, which are 19:30 the evening before and 13:00 in Los Angeles.
  ["times of day", [1796095800, 1796158800], ["2026-11-30", "2026-12-01"]],
  ["midnights", [1796083200, 1796169600], ["2026-12-01", "2026-12-02"]],
])("Unix %s fall on the household's own days", async (_, times, days) => {
  const home = await household({}, { files: { "memory/household.yaml": "timezone: America/Los_Angeles\n" } });
  const rows = times.map((time, at) => `${time},-${at + 4}.50,CORNER CAFE`);
  await home.coach(
    "import",
    home.write("app.csv", ["Date,Amount,Description", ...rows].join("\n")),
    "--currency",
    "USD",
  );
  expect((await home.view()).transactions.map(({ date }) => date)).toEqual(days);
});
