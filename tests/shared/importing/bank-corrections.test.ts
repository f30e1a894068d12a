import { expect, test } from "vitest";
import { undoImport } from "../../../shared/ledger/undo-import.ts";
import { importingHousehold } from "../../support/importing.ts";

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
