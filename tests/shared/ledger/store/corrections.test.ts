import { expect, test } from "vitest";
import { listImports } from "../../../../shared/ledger/importing/history.ts";
import { editAccount } from "../../../../shared/ledger/store/edit-account.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { csvFile, importingHousehold, ofxFile } from "../../../support/importing.ts";

const LINES = [
  "2026-03-02 -40.00 GROCER",
  "2026-03-04 -12.00 BAKERY",
  "2026-03-06 -19.00 BOOKS",
  "2026-03-09 -7.00 CINEMA",
  "2026-03-11 -31.00 FUEL",
  "2026-03-14 -5.00 KIOSK",
];
const opposite = (lines) => lines.map((line) => line.replace(/ (-?)(?=\d+\.)/, (_, minus) => (minus ? " " : " -")));
const AS_READ = { account: "Card", currency: "USD", type: "checking", choices: { spendingSign: "negative" } };
const fuller = (lines) => lines.map((line) => `${line} MAIN STREET`);

test("turned signs reach rows, splits and totals, and outlast an overlapping export and an undo", async () => {
  const home = await importingHousehold();
  const first = await home.file(csvFile(opposite(LINES.slice(0, 4))), AS_READ);
  const second = await home.file(csvFile(fuller(opposite(LINES.slice(0, 5)))), AS_READ);
  const parts = [
    { amountMinor: 3000, category: "food.groceries" },
    { amountMinor: 1000, category: "food.restaurants" },
  ];
  await home.decide("Card", "GROCER", { parts });

  const edited = await editAccount(home.db, "Card", { type: "credit", spendingSign: "positive" });
  expect(edited).toMatchObject({ turned: 5, account: { typeIsChosen: true } });
  expect((await home.ledger()).decisions[0].parts.map(({ amountMinor }) => amountMinor)).toEqual([-3000, -1000]);
  expect(await home.tool("spending_by_category", { month: "2026-03" })).toMatchObject({ total: 109 });
  expect(await editAccount(home.db, "Card", { spendingSign: "positive" })).toMatchObject({ turned: 0 });

  await undoImport(home.db, { id: second.importId });
  expect(await home.lines()).toEqual(LINES.slice(0, 4));
  expect(await home.file(csvFile(opposite(LINES.slice(0, 4))))).toMatchObject({ repeated: true, sumMinor: -7800 });
  expect(await home.file(csvFile(opposite(LINES)))).toMatchObject({ account: "Card", added: 2, duplicates: 4 });
  await undoImport(home.db, { id: first.importId });
  expect(await home.lines()).toEqual(LINES);
});

test("a format that lays down its signs can be overruled too, and the card's balance is a debt", async () => {
  const home = await importingHousehold();
  const file = (lines, balance) => ofxFile({ number: "4417", lines: opposite(lines), balance });
  const first = await home.file(file(LINES.slice(0, 3), ["2026-03-06", "71.00"]), { account: "Card" });
  await editAccount(home.db, "Card", { type: "credit", spendingSign: "positive" });
  expect((await home.tool("accounts")).accounts).toMatchObject([{ owed: 71 }]);

  await home.file(file(LINES.slice(2, 5), ["2026-03-11", "109.00"]));
  await undoImport(home.db, { id: first.importId });
  await home.file(file(LINES.slice(4)));
  expect(await home.lines()).toEqual(LINES.slice(2));
  expect((await home.tool("accounts")).accounts).toMatchObject([{ owed: 114 }]);
});

test("a file with the wrong signs is turned alone, and then counts once with a right one of the same days", async () => {
  const home = await importingHousehold();
  const wrong = await home.take("Card", opposite(LINES.slice(0, 4)));
  await home.decide("Card", "BOOKS", { note: "a gift" });
  await home.take("Card", LINES.slice(2), "ofx");
  await editAccount(home.db, "Card", { spendingSign: "positive" });
  expect(await home.lines()).toEqual(LINES);
  expect((await home.ledger()).decisions).toMatchObject([{ note: "a gift" }]);
  await undoImport(home.db, { id: wrong.id });
  expect(await home.lines()).toEqual(LINES.slice(2));
});

test("a type that was changed by mistake gives the balance back", async () => {
  const home = await importingHousehold();
  await home.file(ofxFile({ number: "4417", lines: LINES, balance: ["2026-03-14", "500.00"] }), { account: "Main" });
  await editAccount(home.db, "Main", { type: "credit" });
  expect((await home.tool("accounts")).accounts).toMatchObject([{ owed: 500 }]);
  await editAccount(home.db, "Main", { type: "checking" });
  expect((await home.tool("accounts")).accounts).toMatchObject([{ balance: 500 }]);
});

test.each([
  ["CAD", 100],
  ["JPY", 1],
  ["KWD", 1000],
])("relabelled as %s, every figure stays the same, also in the next export", async (currency, unit) => {
  const home = await importingHousehold();
  const file = (lines) => ofxFile({ number: "4417", lines, balance: ["2026-03-01", "500.00"] });
  await home.file(file(LINES.slice(0, 2)), { account: "Main" });
  const second = await home.file(file(fuller(LINES.slice(0, 2))));
  await home.decide("Main", "GROCER", { parts: [{ amountMinor: -4000, category: "food.groceries" }] });
  await editAccount(home.db, "Main", { balance: { amount: "460", isOwed: false, on: "2026-03-02" } });
  await editAccount(home.db, "Main", { currency });
  await undoImport(home.db, { id: second.importId });
  expect(await home.file(file(LINES.slice(1, 3)))).toMatchObject({ account: "Main", currency, added: 1 });

  const { rows, balances, decisions } = await home.ledger();
  expect(rows).toMatchObject([-40, -12, -19].map((figure) => ({ amountMinor: figure * unit, currency })));
  expect(balances.map(({ amountMinor }) => amountMinor)).toEqual([500 * unit, 460 * unit]);
  expect(decisions[0].parts[0].amountMinor).toBe(-40 * unit);
});

test("a currency without cents is refused for amounts that have them, and the rest of the edit with it", async () => {
  const home = await importingHousehold({ checking: ["2026-03-04 -2.75 TRANSIT"] });
  const before = [await home.ledger(), await listImports(home.db)];
  const edit = editAccount(home.db, "checking", { currency: "JPY", spendingSign: "positive", name: "Yen" });
  await expect(edit).rejects.toThrow("-2.75, which cannot be one in JPY");
  expect([await home.ledger(), await listImports(home.db)]).toEqual(before);
});
