import { expect, test } from "vitest";
import { editAccount, parseOwner } from "../../../../shared/ledger/store/edit-account.ts";
import { mergeAccounts } from "../../../../shared/ledger/store/merge-accounts.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { linkTransfer } from "../../../../shared/view/decisions/transfer-links.ts";
import { statement } from "../../../support/household.ts";
import { importingHousehold } from "../../../support/importing.ts";

const BUS = "2026-03-04 -2.75 TRANSIT";
const BOOKS = "2026-03-06 -18.95 BOOKS";

test("a typed balance is carried forward by later rows, and a card's debt is negative", async () => {
  const home = await importingHousehold({ checking: [BUS, BOOKS], card: ["2026-03-01 -9.00 FUEL"] });
  await editAccount(home.db, "CHECKING", { balance: { amount: "100", isOwed: false, on: "2026-03-04" } });
  await editAccount(home.db, "card", { balance: { amount: "250.40", isOwed: true, on: "2026-03-04" } });
  expect((await home.tool("accounts")).accounts).toMatchObject([{ balance: 81.05 }, { owed: 250.4 }]);
});

test("a bad edit changes nothing", async () => {
  const home = await importingHousehold({ checking: [BUS], card: [BOOKS] });
  const before = await home.ledger();
  const balance = (amount) => ({ owner: "joint", balance: { amount, isOwed: false, on: "2026-03-04" } });
  await expect(editAccount(home.db, "checking", balance("1,2x"))).rejects.toThrow("not an amount");
  await expect(editAccount(home.db, "card", { name: "Checking" })).rejects.toThrow("already an account");
  await expect(editAccount(home.db, "card", { name: " " })).rejects.toThrow("1 to 80 characters");
  await expect(mergeAccounts(home.db, "card", "Card")).rejects.toThrow("into itself");
  expect(() => parseOwner("bob", ["ada"])).toThrow("ada, joint, none");
  expect(await home.ledger()).toEqual(before);
});

test("a merge counts shared rows once and carries the user's decisions to the rows that stay", async () => {
  const payment = "2026-03-09 50.00 THANK YOU";
  const home = await importingHousehold({
    mine: ["2026-03-01 -9.00 FUEL", BUS, BOOKS, payment],
    yours: [BUS, BUS, BOOKS, payment],
    checking: ["2026-03-09 -50.00 SENT"],
  });
  const books = await home.decide("mine", "BOOKS", { tags: ["school"] });
  await home.decide("yours", "BOOKS", { category: "kids.school", tags: ["autumn"], note: "Atlas" });
  const lastId = async (name) => (await home.rowsOf(name)).at(-1).id;
  await linkTransfer(home.services, await lastId("checking"), await lastId("yours"));

  expect(await mergeAccounts(home.db, "yours", "mine")).toMatchObject({ moved: 1, duplicates: 3 });
  expect(await home.lines("mine")).toEqual(["2026-03-01 -9.00 FUEL", BUS, BUS, BOOKS, payment]);
  expect(await home.ledger()).toMatchObject({
    decisions: [{ transactionId: books, category: "kids.school", tags: ["school", "autumn"], note: "Atlas" }],
    transferDecisions: [{ outId: await lastId("checking"), inId: 4, linked: true }],
  });

  await undoImport(home.db, { id: 1 });
  expect(await home.lines("mine")).toEqual([BUS, BUS, BOOKS, payment]);
});

test("accounts in two currencies are not merged", async () => {
  const home = await importingHousehold({ checking: [BUS], euros: statement([BUS], { currency: "EUR" }) });
  await expect(mergeAccounts(home.db, "euros", "checking")).rejects.toThrow("one currency");
});
