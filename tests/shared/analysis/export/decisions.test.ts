import { expect, test } from "vitest";
import { exportChunks } from "../../../../shared/analysis/export/export.ts";
import { categorize } from "../../../../shared/view/decisions/categorize.ts";
import { addCategory } from "../../../../shared/view/decisions/own-categories.ts";
import { split } from "../../../../shared/view/decisions/split.ts";
import { retag, setNote } from "../../../../shared/view/decisions/tags-and-notes.ts";
import { linkTransfer } from "../../../../shared/view/decisions/transfer-links.ts";
import { hledger, runsHledger } from "../../../support/hledger.ts";
import { household, statement } from "../../../support/household.ts";

async function exported(format) {
  const { services } = await household({
    checking: ["2026-03-04 -8.00 MIEDOR", "2026-03-05 -50.00 ZXQ", "2026-03-31 -110.00 WIRE OUT"],
    paris: statement(["2026-04-02 100.00 WIRE IN"], { currency: "EUR" }),
  });
  await addCategory(services, "food.bakery");
  await categorize(services, 1, "food.bakery");
  await split(services, 2, [
    { amount: "30", category: "food.groceries" },
    { amount: "20", category: "pets.pets" },
  ]);
  await retag(services, 2, { add: ["holiday"] });
  await setNote(services, 4, "due, date:2020-01-01");
  await linkTransfer(services, 3, 4);
  return [...exportChunks(await services.view(), [], { format })].join("");
}

test("JSON holds each of the user's decisions", async () => {
  expect(JSON.parse(await exported("json"))).toMatchObject({
    categories: ["food.bakery"],
    labels: [{ merchant: "Miedor", category: "food.bakery" }],
    transferDecisions: [{ outId: 3, inId: 4, linked: true }],
    transactions: [
      { category: "food.bakery" },
      { parts: [{ amountMinor: -3000 }, { amountMinor: -2000, category: "pets.pets" }], tags: ["holiday"] },
      { transferWith: 4 },
      { transferWith: 3, note: "due, date:2020-01-01" },
    ],
  });
});

test.skipIf(!runsHledger)("hledger finds a split by its tag, and a transfer's leg in its own month", async () => {
  const journal = await exported("hledger");
  const balances = (...query) =>
    hledger(journal, "balance", "--strict", "-N", "--format", "%(account) %(total)", ...query)
      .trim()
      .split("\n");
  expect(balances("tag:holiday", "expenses")).toEqual([
    "expenses:food:groceries 30.00 USD",
    "expenses:pets:pets 20.00 USD",
  ]);
  expect(balances("date:2026-03", "assets")).toEqual(["assets:checking -168.00 USD"]);
  expect(balances("date:2026-04", "assets")).toEqual(["assets:paris 100.00 EUR"]);
});
