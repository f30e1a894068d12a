import { describe, expect, test } from "vitest";
import { unlinkBank } from "../../../../shared/ledger/banks/unlink.ts";
import { mergeAccounts } from "../../../../shared/ledger/store/merge-accounts.ts";
import { undoImport } from "../../../../shared/ledger/store/undo-import.ts";
import { homeWithBank, SERVICES } from "../../../support/banks/linked-home.ts";
import { statement } from "../../../support/household.ts";
import { importingHousehold } from "../../../support/importing.ts";
import { categoriesIn, correct, flowsIn, idOf } from "../../../support/ledger.ts";

const MARCH = ["2026-03-02 -70.00 QUORVELL", "2026-03-03 -30.00 ZANTRIX", "2026-03-05 -9.00 FUEL"];

const remove = async (home, text) => {
  const ids = [await idOf(home, text)];
  await home.act("remove_transactions", { ids });
  return ids;
};
const hiddenIn = (home) => home.act("list_removed_transactions");
const notesIn = async (home) =>
  (await home.view()).transactions.filter(({ note }) => note).map(({ date, note }) => `${date} ${note}`);

describe("a removed row", () => {
  test("is in no total, stays out when an export brings it again, and comes back with its edits", async () => {
    const home = await importingHousehold({ checking: MARCH });
    const { category } = await home.act("add_category", { group: "food", name: "Bakery" });
    await home.decide("checking", "ZANTRIX", { category, note: "cake", tags: ["party"] });
    const ids = await remove(home, "ZANTRIX");
    await home.take("checking", [...MARCH.slice(1), "2026-03-09 -1.00 STAMP"]);
    expect((await flowsIn(home)).spending).toBe(8000);
    expect(JSON.stringify(await home.tool("spending_by_category", { month: "2026-03" }))).not.toMatch(
      /zantrix|bakery/i,
    );
    expect(await hiddenIn(home)).toMatchObject([{ merchant: "Zantrix", note: "cake", dropped: false }]);

    await home.act("remove_category", { category, move_to: "food.groceries" });
    await home.act("restore_transactions", { ids });
    expect((await flowsIn(home)).spending).toBe(11_000);
    expect(await home.tool("explain_transaction", { tx_ref: ids[0] })).toMatchObject({
      category: "food.groceries",
      note: "cake",
      tags: ["party"],
    });
    expect(await hiddenIn(home)).toEqual([]);
  });

  test("leaves its identical twin, and a balance that the bank stated", async () => {
    const balance = { date: "2026-03-05", amountMinor: 50_000 };
    const twice = statement([...MARCH, MARCH[2]], { balance });
    const home = await importingHousehold({ checking: twice });
    await remove(home, "FUEL");
    await home.take("checking", twice, "ofx");
    expect(await home.lines()).toEqual(MARCH);
    expect((await home.ledger()).balances).toMatchObject([balance]);
  });

  test("leaves the merchant's other rows in the category that it taught them", async () => {
    const home = await importingHousehold({ checking: [MARCH[0], "2026-03-09 -1.00 QUORVELL"] });
    await correct(home, "QUORVELL", "pets");
    const ids = await remove(home, "QUORVELL");
    expect(await categoriesIn(home)).toEqual(["pets.pets"]);
    await home.act("restore_transactions", { ids });
    await correct(home, "QUORVELL", null);
    expect(await categoriesIn(home)).toEqual([null, null]);
  });

  test("goes with the others named or not at all", async () => {
    const home = await importingHousehold({ checking: MARCH });
    await expect(home.act("remove_transactions", { ids: [1, 99] })).rejects.toThrow("no transaction 99");
    await home.act("remove_transactions", { ids: [2, 2] });
    await expect(home.act("remove_transactions", { ids: [1, 2] })).rejects.toThrow("2 is removed");
    await expect(home.act("restore_transactions", { ids: [2, 3] })).rejects.toThrow("3 is not among the removed");
    expect(await home.lines()).toEqual([MARCH[0], MARCH[2]]);
  });

  test("counts as an edit when its import is undone", async () => {
    const home = await importingHousehold({ checking: MARCH });
    await remove(home, "FUEL");
    await expect(undoImport(home.db)).rejects.toThrow("your edits to 1 transaction");
    await undoImport(home.db, { force: true });
    expect(await hiddenIn(home)).toEqual([]);
  });

  test("stays removed in a merge, unless its copy in the other account counted", async () => {
    const home = await importingHousehold({ old: [...MARCH, "2026-03-06 -2.00 STAMP"], checking: MARCH });
    // Old has the ids 1 to 4, and checking 5 to 7.
    await home.act("remove_transactions", { ids: [1, 6, 3, 7, 4] });
    await mergeAccounts(home.db, "old", "checking");
    expect(await home.lines()).toEqual(MARCH.slice(0, 2));
    expect((await hiddenIn(home)).map(({ merchant }) => merchant)).toEqual(["Stamp", "Fuel"]);
  });
});

describe("the edits of a pending row", () => {
  const EARLIER = "2026-03-01 -9.00 STAMP";
  const LATER = "2026-03-30 -7.00 STAMP";
  async function withNoteOn(pending, ...others) {
    const home = await importingHousehold({ card: [EARLIER, ...others, pending] });
    await home.decide("card", pending.split(" ").slice(2).join(" "), { note: "trip" });
    return home;
  }

  test.each([
    ["a pump's hold", "?2026-03-03 -1.00 COPPERLEAF FUEL", "2026-03-05 -48.10 COPPERLEAF FUEL 0412"],
    ["a late booking", "?2026-03-03 -80.00 QUORVELL", "2026-03-24 -80.00 QUORVELL"],
    ["a hotel's bill", "?2026-03-03 -300.00 HERON HOTEL", "2026-03-19 -412.50 HERON HOTEL"],
    ["a new text", "?2026-03-03 -23.17 CARD AUTHORISATION", "2026-03-05 -23.17 ZANTRIX"],
  ])("reach the posted row after %s, at once or later, and return with an undo", async (_, pending, posted) => {
    for (const between of [[], [[EARLIER, "2026-03-04 -2.00 STAMP"]]]) {
      const home = await withNoteOn(pending);
      for (const lines of between) await home.take("card", lines);
      const { id } = await home.take("card", [EARLIER, posted, LATER]);
      expect(await notesIn(home)).toEqual([`${posted.slice(0, 10)} trip`]);
      expect(await home.lines()).not.toContain(pending);
      expect(await hiddenIn(home)).toEqual([]);
      await undoImport(home.db, { id });
      expect([...(await home.view()).transactions, ...(await hiddenIn(home))].filter(({ note }) => note)).toMatchObject(
        [{ pending: true }],
      );
    }
  });

  test("reach a twin that was listed beside it", async () => {
    const [pending, posted] = ["?2026-03-03 -80.00 QUORVELL", "2026-03-04 -80.00 QUORVELL 0412"];
    const home = await withNoteOn(pending);
    await home.take("card", [EARLIER, pending, posted]);
    await home.take("card", [posted, LATER]);
    expect(await notesIn(home)).toEqual(["2026-03-04 trip"]);
    expect(await hiddenIn(home)).toEqual([]);
  });

  test("wait in sight when two rows could be its twin, until the user says which", async () => {
    const home = await withNoteOn("?2026-03-03 -1.00 COPPERLEAF FUEL");
    await home.take("card", [EARLIER, "2026-03-05 -48.10 COPPERLEAF FUEL", "2026-03-08 -30.00 COPPERLEAF FUEL"]);
    expect([(await flowsIn(home)).spending, await notesIn(home)]).toEqual([8710, []]);
    expect(await hiddenIn(home)).toMatchObject([{ id: 2, note: "trip", dropped: true }]);
    await expect(home.act("restore_transactions", { ids: [2] })).rejects.toThrow("no longer shows");

    const twins = await home.act("list_possible_twins", { id: 2 });
    expect(twins.map(({ amount }) => amount)).toEqual([-48.1, -30, -9]);
    await home.act("move_transaction_edits", { from: 2, to: twins[1].id });
    expect([await notesIn(home), await hiddenIn(home)]).toEqual([["2026-03-08 trip"], []]);
  });

  test("go on teaching the merchant's other rows after the bank drops it", async () => {
    const home = await importingHousehold({ card: [MARCH[0], "?2026-03-09 -1.00 QUORVELL"] });
    await correct(home, "QUORVELL", "pets");
    await home.take("card", ["2026-03-30 -7.00 FERNHOLLOW GROCER"]);
    expect(await categoriesIn(home)).toEqual(["pets.pets", "food.groceries"]);
  });

  test("do not take a charge out of the totals if the user removed a hold", async () => {
    const home = await withNoteOn("?2026-03-03 -1.00 COPPERLEAF FUEL");
    await remove(home, "COPPERLEAF");
    await home.take("card", [EARLIER, "2026-03-05 -48.10 COPPERLEAF FUEL"]);
    expect((await flowsIn(home)).spending).toBe(5710);
  });
});

describe.each(Object.keys(SERVICES))("with %s", (provider) => {
  async function synced() {
    const home = await homeWithBank(provider);
    await home.link();
    await home.sync();
    return home;
  }

  test("a removed row stays out when the bank changes it or posts it", async () => {
    const home = await synced();
    const ids = [...(await remove(home, "HARBOUR")), ...(await remove(home, "LUNA"))];
    home.wait(2);
    home.bank.change("HARBOUR", { cents: -7250 });
    home.bank.post("LUNA", { date: "2026-12-26", cents: -4800 });
    await home.sync();
    const both = async () => (await home.rows()).filter((line) => /HARBOUR|LUNA/.test(line));
    expect(await both()).toEqual([]);
    await home.act("restore_transactions", { ids });
    expect(await both()).toEqual(["2026-12-22 -72.50 HARBOUR HARDWARE", "2026-12-26 -48.00 LUNA BISTRO"]);
  });

  test("a note waits while its pending row is gone, and reaches a charge of quite another amount", async () => {
    const home = await synced();
    await home.act("note_transaction", { id: await idOf(home, "LUNA"), note: "dinner" });
    home.wait(1);
    home.bank.remove("LUNA");
    await home.sync();
    expect(await hiddenIn(home)).toMatchObject([{ note: "dinner", dropped: true }]);
    home.wait(2);
    home.bank.add("card", "2026-12-28 -140.00 LUNA BISTRO");
    await home.sync();
    expect([await notesIn(home), await hiddenIn(home)]).toEqual([["2026-12-28 dinner"], []]);
  });

  test("a waiting note outlives the link, and reaches its charge in a file", async () => {
    const home = await synced();
    await home.act("note_transaction", { id: await idOf(home, "LUNA"), note: "dinner" });
    home.wait(1);
    home.bank.remove("LUNA");
    await home.sync();
    await unlinkBank(home.services, 1);
    expect(await home.row("LUNA")).toBeUndefined();
    await home.add((await hiddenIn(home))[0].account, ["2026-12-27 -40.00 LUNA BISTRO"]);
    expect(await notesIn(home)).toEqual(["2026-12-27 dinner"]);
  });
});
