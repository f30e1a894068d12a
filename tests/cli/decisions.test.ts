import { expect, test } from "vitest";
import { household } from "../support/household.ts";

const accounts = {
  checking: ["2026-03-02 -70.00 QUORVELL", "2026-04-03 -30.00 QUORVELL", "2026-04-05 -50.00 TRANSFER"],
  second: ["2026-04-05 50.00 TRANSFER"],
};

test("the commands that review prints settle what it lists", async () => {
  const home = await household(accounts);
  const printed = await home.coach("review");
  expect(printed).toMatch(/-\$100\.00 +2 +Quorvell .* coach categorize 2 CATEGORY/);
  expect(printed).toContain("coach review 3 yes");
  expect(await home.coach("categorize", "2", "hobbies")).toContain("Changed 2 rows.");
  await home.coach("review", "3", "yes");
  expect(await home.json("review")).toEqual({ doubts: [], merchants: [], transfers: [], more: 0 });
  expect(await home.coach("explain", "quorvell")).toMatch(/Your split or category +decides +leisure\.hobbies/);
});

test("filters combine, a split matches by any part, and a bad filter fails", async () => {
  const home = await household(accounts);
  await home.coach("split", "2", "pets=10", "groceries");
  expect(
    await home.json("transactions", "--month", "2026-04", "--account", "Checking", "--category", "pets"),
  ).toMatchObject([
    {
      id: 2,
      amountMinor: -3000,
      description: "QUORVELL",
      category: "food.groceries",
      account: "checking",
      pending: false,
    },
  ]);
  expect(await home.json("transactions", "--category", "uncategorized", "--search", "quor")).toMatchObject([
    { id: 1, category: null },
  ]);
  expect(await home.run(["transactions", "--month", "2026-13"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("YYYY-MM"),
  });
});

test("a bank's row and a cash entry are removed and brought back alike, and the JSON export keeps them", async () => {
  const home = await household(accounts);
  await home.coach("cash", "add", "4", "Bakery");
  const ids = async (...flags) => (await home.json("transactions", ...flags)).map(({ id }) => id);
  expect(await home.json("transactions", "remove", "1")).toMatchObject([{ id: 1, amountMinor: -7000 }]);
  expect(await home.coach("cash", "remove", "5")).toContain("coach transactions restore 5");
  expect([await ids(), await ids("--removed"), await ids("--removed", "--month", "2026-03")]).toEqual([
    [2, 3, 4],
    [1, 5],
    [1],
  ]);
  const exported = JSON.parse(await home.coach("export", "--format", "json"));
  expect([exported.transactions.length, exported.removedTransactions.length]).toEqual([3, 2]);
  await home.coach("transactions", "restore", "1", "5");
  expect(await ids()).toEqual([1, 2, 3, 4, 5]);
});

test("the edits of a pending row that the bank dropped are listed, and can be moved", async () => {
  const home = await household({ card: ["2026-03-01 -9.00 STAMP", "?2026-03-03 -1.00 HOLD"] });
  await home.coach("note", "2", "Trip");
  await home.add("card", ["2026-03-05 -48.10 COPPERLEAF FUEL"]);
  expect(await home.coach("transactions", "--removed")).toMatch(/Dropped by the bank.*Hold.*Trip/s);
  expect(await home.json("transactions", "move-edits", "2", "3")).toMatchObject({ id: 3, note: "Trip" });
});

test("an account is set up, closed, reopened and merged", async () => {
  const home = await household({ ...accounts, card: ["2026-04-01 -5.00 STAMP"] });
  const set = (...flags) => home.coach("account", "set", "card", ...flags);
  expect(await set("--owed", "310.20", "--on", "2026-04-30", "--due-day", "5", "--currency", "usd")).toContain(
    "card: $310.20 owed on 2026-04-30, currency USD, due day 5.",
  );
  await set("--due-day", "auto", "--spendable", "no");
  expect((await home.run(["account", "set", "card"])).stderr).toContain("Nothing to set");
  expect(await home.coach("account", "close", "card", "--on", "2026-05-01")).toContain("closed as of 2026-05-01");
  await home.coach("account", "reopen", "card");
  expect(await home.json("account", "merge", "second", "checking", "--dry-run")).toMatchObject({ moved: 1 });
  expect(await home.json("account", "list")).toMatchObject([
    {},
    {},
    { dueDay: null, spendable: false, closedOn: null },
  ]);
});

test("tags, categories and transfers are changed and changed back", async () => {
  const home = await household(accounts);
  await home.coach("tag", "1", "trip", "one_off");
  expect(await home.json("tag", "1", "trip", "--remove")).toEqual({ id: 1, tags: ["one_off"] });
  expect(await home.act("list_tags")).toEqual(["one_off"]);
  await home.coach("category", "add", "food.bakery");
  expect(await home.json("categorize", "1", "bakery", "--only")).toMatchObject({ category: "food.bakery", changed: 1 });
  expect(await home.coach("category", "remove", "bakery", "--move-to", "groceries")).toContain("moved 1 row");
  expect(await home.json("categorise", "1", "--clear")).toMatchObject({ category: null });
  expect(await home.json("transfer", "link", "4", "3")).toMatchObject({ out: { id: 3, transferWith: 4 } });
  expect(await home.coach("transfer", "unlink", "3")).toContain("will not be paired again");
});

test.each([
  ["account set checking --currency ZZZ", "edit_account", { account: "checking", currency: "ZZZ" }, "unknown_currency"],
  ["cash add 5 Tea --on 2099-01-01", "add_cash", { amount: "5", description: "Tea", date: "2099-01-01" }, "bad_date"],
  ["transfer link 1 2", "decide_transfer", { id: 1, other: 2, linked: true }, "bad_transfer"],
])("`coach %s` is refused as the web app is, which is shown no flag", async (line, action, args, code) => {
  const home = await household(accounts);
  const error = await home.act(action, args).catch((thrown) => thrown);
  expect(error).toMatchObject({ code, message: expect.not.stringMatching(/--|coach /) });
  expect(await home.run(line.split(" "))).toMatchObject({ code: 1, stderr: expect.stringContaining(`${error.said}`) });
});
