import { expect, test } from "vitest";
import { editAccount } from "../../../../shared/ledger/store/edit-account.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { statement } from "../../../support/household.ts";
import { importingHousehold } from "../../../support/importing.ts";

const BOOKS = "2026-03-02 -18.95 BOOKS";
const FUEL = "2026-03-09 -40.00 FUEL";

test("an undo restores rows, pending charges, balance, period and the account's number exactly", async () => {
  const home = await importingHousehold({ card: [BOOKS, "?2026-03-04 -52.00 DINER", "?2026-03-04 -1.00 HOTEL HOLD"] });
  const { revision, ...before } = await home.ledger();
  const lines = ["2026-03-03 -18.95 POS BOOKS 12", "2026-03-06 -62.40 DINER", FUEL];
  const facts = { account: { number: "4111" }, balance: { date: "2026-03-09", amountMinor: -12135 } };
  expect(await home.take("card", statement(lines, facts), "ofx")).toMatchObject({ added: 2, settled: 1, dropped: 1 });

  expect(await undoImport(home.db)).toMatchObject({ removed: 1, kept: 2, removedAccounts: [] });
  expect(await home.ledger()).toEqual({ ...before, revision: revision + 2 });
});

test("rows that a later import also shows survive the undo of the first, and the last undo removes the account", async () => {
  const home = await importingHousehold();
  const first = await home.take("card", ["2026-03-01 -5.00 CAFE", BOOKS]);
  await home.take("card", [BOOKS, FUEL]);
  await undoImport(home.db, { id: first.id });
  expect(await home.lines()).toEqual([BOOKS, FUEL]);
  expect(await undoImport(home.db)).toMatchObject({ removed: 2, removedAccounts: ["card"] });
  expect(await home.names()).toEqual([]);
  await expect(undoImport(home.db)).rejects.toThrow("There is no import to undo");
});

test("an undo that would lose edits says so and waits for force", async () => {
  const home = await importingHousehold({ card: [BOOKS, FUEL] });
  await home.decide("card", "BOOKS", { note: "Present" });
  await editAccount(home.db, "card", { owner: "joint" });
  await expect(undoImport(home.db)).rejects.toThrow(/edits to 1 transaction.*set on the account.*--force/);
  expect(await undoImport(home.db, { dryRun: true })).toMatchObject({ removed: 2 });
  expect(await home.lines()).toEqual([BOOKS, FUEL]);
  await undoImport(home.db, { force: true });
  expect(await home.ledger()).toMatchObject({ accounts: [], rows: [], decisions: [] });
});
