import { expect, test } from "vitest";
import { addDays } from "../../../../shared/base/dates/dates.ts";
import { household } from "../../../support/household.ts";
import { flowsIn } from "../../../support/ledger.ts";

const doubtsOf = async (home) => (await home.act("read_doubts", { limit: 9 })).doubts;

async function answer(home, word) {
  const [{ id }] = await doubtsOf(home);
  return home.act("answer_doubt", { id, answer: word });
}

test("unknown money in stands beside each total with that period's amount, and one answer settles it", async () => {
  const home = await household({ checking: ["2026-01-09 4000.00 QOVEX ZUBA", "2026-03-20 350.00 QOVEX ZUBA"] });
  const march = { month: "2026-03" };
  const beside = [{ kind: "money_in", amount: 350, currency: "USD", transaction_count: 1 }];
  for (const tool of ["spending_by_category", "monthly_review", "query_totals", "explain_spike", "transactions_search"])
    expect((await home.tool(tool, march)).doubts, tool).toMatchObject(beside);
  expect(await home.tool("spending_by_category", { month: "2026-02" })).not.toHaveProperty("doubts");

  const { undo } = await answer(home, "income");
  await home.add("checking", ["2026-06-01 10.00 QOVEX ZUBA"]);
  expect([await doubtsOf(home), (await flowsIn(home)).income]).toEqual([[], 436000]);
  await home.act("undo_transaction_change", undo);
  expect(await doubtsOf(home)).toMatchObject([{ amount: 4360 }]);
});

test("a model gets the question and its amount, and no name", async () => {
  const home = await household({ Wrenfield: ["2026-03-09 4000.00 QOVEX ZUBA"] });
  const result = await home.modelTool("spending_by_category", { month: "2026-03" });
  expect(result.doubts).toMatchObject([{ kind: "money_in", amount: 4000, id: expect.stringMatching(/^h_/) }]);
  expect(JSON.stringify(result)).not.toMatch(/qovex|wrenfield/i);
});

test.each([
  ["yes", 0],
  ["no", 75000],
])("%s to one pair holds for a later pair that is worded like it", async (word, spending) => {
  const home = await household({ checking: ["2026-03-02 -500.00 QOVEX"], second: ["2026-03-03 500.00 JAXU"] });
  expect(await doubtsOf(home)).toMatchObject([{ kind: "transfer", amount: 500, other_account: "second" }]);
  await answer(home, word);
  await home.add("checking", ["2026-05-02 -250.00 QOVEX"]);
  await home.add("second", ["2026-05-03 250.00 JAXU"]);
  expect((await doubtsOf(home)).map(({ kind }) => kind)).not.toContain("transfer");
  expect((await flowsIn(home)).spending).toBe(spending);
});

test("a round monthly sum to an unknown payee may be saving", async () => {
  const home = await household({ checking: ["01", "02", "03"].map((month) => `2026-${month}-08 -150.00 QOVEX`) });
  expect(await doubtsOf(home)).toMatchObject([{ kind: "money_out", amount: 450 }]);
  await answer(home, "invested");
  expect(await flowsIn(home)).toMatchObject({ spending: 0, saved: 45000 });
});

test("money for an own account that is not imported can be counted as spent, until that account arrives", async () => {
  const home = await household({
    checking: ["2026-03-02 -500.00 ONLINE TRANSFER TO CHK 7731", "2026-03-03 -90.00 TRANSFER TO SAVINGS"],
  });
  expect(await doubtsOf(home)).toMatchObject([{ kind: "unknown_account", amount: 500 }]);
  await answer(home, "spent");
  expect([await doubtsOf(home), (await flowsIn(home)).spending]).toEqual([[], 50000]);
  await home.add("second", ["2026-03-02 500.00 ONLINE TRANSFER FROM CHK 1102", "2026-03-09 -120.00 KROGER"]);
  expect((await flowsIn(home)).spending).toBe(12000);
});

test("a bill that may be an imported card's is asked about", async () => {
  const home = await household({ card: ["2026-03-01 -80.00 GROCER"], checking: ["2026-03-15 -640.00 AMEX EPAYMENT"] });
  expect(await doubtsOf(home)).toMatchObject([{ kind: "card_bill", amount: 640 }]);
  await answer(home, "other_card");
  expect((await flowsIn(home)).spending).toBe(72000);
});

/** Three months of a card, stored as a checking account: 30 purchases of 20.25 a month, each month paid in the next. */
function cardAsChecking(sign) {
  const shops = ["KROGER", "SHELL OIL", "STARBUCKS", "TARGET", "CVS"];
  const bought = Array.from(
    { length: 90 },
    (_, day) => `${addDays("2026-01-01", day)} ${sign * 20.25} ${shops[day % 5]}`,
  );
  const paid = ["02", "03"].map((month) => `2026-${month}-20 ${-sign * 607.5} PAYMENT THANK YOU`);
  return household({ everyday: [...bought, ...paid].sort() });
}

test.each([
  [-1, "is_card"],
  [1, "is_reversed_card"],
])("a card held as checking, with purchases of sign %i, is put right by one answer", async (sign, kind) => {
  const home = await cardAsChecking(sign);
  expect(await doubtsOf(home)).toMatchObject([{ kind, account: "everyday", amount: 1822.5 }]);
  expect((await home.tool("accounts")).doubts).toMatchObject([{ kind }]);
  await answer(home, "yes");
  expect((await home.tool("accounts")).accounts).toMatchObject([{ type: "credit" }]);
  expect([await doubtsOf(home), (await flowsIn(home)).spending]).toEqual([[], 182250]);
});

test("an account that the user says is no card is not asked about again", async () => {
  const home = await cardAsChecking(-1);
  await answer(home, "no");
  expect((await home.tool("accounts")).accounts).toMatchObject([{ type: "checking" }]);
  expect(await doubtsOf(home)).toEqual([]);
});

test("an account that is made a card by hand is still asked about its signs, once", async () => {
  const home = await cardAsChecking(1);
  await home.act("edit_account", { account: "everyday", type: "credit" });
  expect(await doubtsOf(home)).toMatchObject([{ kind: "is_reversed_card" }]);
  await answer(home, "no");
  expect((await doubtsOf(home)).map(({ kind }) => kind)).not.toContain("is_reversed_card");
});

test("the terminal asks after an import, under a report and in the review, and takes the answer", async () => {
  const home = await household();
  const file = home.write(
    "march.csv",
    "Date,Description,Amount\n2026-03-09,QOVEX ZUBA,4000.00\n2026-03-11,KROGER,-52.10\n",
  );
  const asked = /\$4,000\.00 in 1 row[\s\S]*coach review 1 income/;
  expect((await home.run(["import", file, "--currency", "USD"])).stderr).toMatch(asked);
  expect((await home.run(["spending", "--month", "2026-03"])).stderr).toMatch(asked);
  expect((await home.run(["review"])).stdout).toMatch(asked);
  expect((await home.run(["review", "1", "perhaps"])).stderr).toContain("Use income, refund, own, repaid.");
  await home.coach("review", "1", "income");
  expect(await home.json("review")).toMatchObject({ doubts: [] });
  expect((await home.run(["review", "1", "income"])).stderr).toContain("not open any more");
});
