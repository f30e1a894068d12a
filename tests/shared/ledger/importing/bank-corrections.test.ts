import { describe, expect, test } from "vitest";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { importingHousehold } from "../../../support/importing.ts";

const ofx = (...rows) =>
  `<OFX><STMTRS><CURDEF>USD<BANKACCTFROM><ACCTID>55001234<ACCTTYPE>CHECKING</BANKACCTFROM>\n${rows.join("\n")}\n</STMTRS></OFX>`;
const row = (day, amount, name, id, corrects = "") =>
  `<STMTTRN><DTPOSTED>${day}<TRNAMT>${amount}<FITID>${id}${corrects}<NAME>${name}</STMTTRN>`;
const replaces = (id) => `<CORRECTFITID>${id}<CORRECTACTION>REPLACE`;
const deletes = (id) => `<CORRECTFITID>${id}<CORRECTACTION>DELETE`;

const GROCER = row("20260303", "-84.00", "GROCER", "A1");
const CAFE = row("20260304", "-4.50", "CAFE", "A2");
const FIRST = ofx(GROCER, CAFE);
const KEPT = "2026-03-04 -4.50 CAFE";

test.for([
  ["a new amount", ofx(row("20260303", "-48.00", "GROCER", "B1", replaces("A1"))), ["2026-03-03 -48.00 GROCER"]],
  ["the same id", ofx(row("20260303", "-48.00", "GROCER", "A1", replaces("A1"))), ["2026-03-03 -48.00 GROCER"]],
  ["a new date", ofx(row("20260302", "-84.00", "GROCER", "B1", replaces("A1"))), ["2026-03-02 -84.00 GROCER"]],
  ["a new text", ofx(row("20260303", "-84.00", "VET", "B1", replaces("A1"))), ["2026-03-03 -84.00 VET"]],
  [
    "its row beside it",
    ofx(GROCER, CAFE, row("20260303", "-48.00", "GROCER", "B1", replaces("A1"))),
    ["2026-03-03 -48.00 GROCER"],
  ],
  ["a deletion", ofx(row("20260303", "-84.00", "GROCER", "B1", deletes("A1"))), []],
])("a correction with %s takes its row's place, in either order of the imports", async ([, second, lines]) => {
  for (const files of [
    [FIRST, second],
    [second, FIRST],
  ]) {
    const home = await importingHousehold();
    for (const file of files) await home.file(file);
    expect(await home.lines()).toEqual([...lines, KEPT]);
  }
});

test("undoing the correction's import brings its row back", async () => {
  const home = await importingHousehold();
  await home.file(FIRST);
  await home.file(ofx(row("20260303", "-48.00", "GROCER", "B1", replaces("A1"))));
  await undoImport(home.db);
  expect(await home.lines()).toEqual(["2026-03-03 -84.00 GROCER", KEPT]);
});

test("a bank that uses its ids again loses no other row to a correction", async () => {
  const home = await importingHousehold();
  await home.file(FIRST);
  await home.file(
    ofx(row("20260403", "-9.00", "BAKER", "A1"), row("20260403", "-6.00", "BAKER", "A2", replaces("A1"))),
  );
  expect(await home.lines()).toEqual(["2026-03-03 -84.00 GROCER", KEPT, "2026-04-03 -6.00 BAKER"]);
});

describe("the edits of a replaced row", () => {
  const SECOND = ofx(row("20260303", "-48.00", "GROCER", "B1", replaces("A1")));
  const THIRD = ofx(row("20260303", "-47.00", "GROCER", "C1", replaces("B1")));
  const EDITS = { note: "for the party", category: "food.groceries", tags: ["june"] };
  const edited = async (home) => {
    const { rows, decisions, hidden } = await home.ledger();
    expect(hidden.rows).toEqual([]);
    return decisions.map((each) => ({ ...each, amount: rows.find(({ id }) => id === each.transactionId).amountMinor }));
  };

  test.for([
    ["a correction", [FIRST, SECOND], -4800],
    ["a correction that came first", [SECOND, FIRST], -4800],
    ["a correction with the same id", [FIRST, ofx(row("20260303", "-48.00", "GROCER", "A1", replaces("A1")))], -4800],
    ["two corrections", [FIRST, SECOND, THIRD], -4700],
    ["two corrections out of order", [FIRST, THIRD, SECOND], -4700],
  ])("are on the row that counts after %s", async ([, [first, ...later], amount]) => {
    const home = await importingHousehold();
    await home.file(first);
    await home.decide(undefined, "GROCER", EDITS);
    for (const file of later) await home.file(file);
    expect(await edited(home)).toMatchObject([{ ...EDITS, amount }]);
  });

  test("go back to it when the correction is undone", async () => {
    const home = await importingHousehold();
    await home.file(FIRST);
    await home.decide(undefined, "GROCER", EDITS);
    await home.file(SECOND);
    expect(await undoImport(home.db)).toMatchObject({ lost: [] });
    expect(await edited(home)).toMatchObject([{ ...EDITS, amount: -8400 }]);
  });
});
