import { expect, test } from "vitest";
import { addCash } from "../../../../shared/ledger/store/cash.ts";
import { importingHousehold } from "../../../support/importing.ts";

const market = (amount, date) => ({ amount, date, currency: "USD", description: "Market", category: "food.groceries" });

async function spendingIn(home) {
  const spent = {};
  for (const { flow, category, amountMinor } of (await home.view()).entries) {
    if (flow === "spending") spent[category] = (spent[category] ?? 0) - amountMinor;
  }
  return spent;
}

test("typed cash comes out of the withdrawal, even one imported afterwards, so the money counts once", async () => {
  const home = await importingHousehold();
  const { id } = await addCash(home.db, market("30", "2026-03-06"));
  expect(await spendingIn(home)).toEqual({ "food.groceries": 3000 });
  await home.take("checking", ["2026-03-04 -100.00 ATM WITHDRAWAL"]);
  expect(await spendingIn(home)).toEqual({ "food.groceries": 3000, "cash.atm_withdrawal": 7000 });
  await home.act("remove_transactions", { ids: [id] });
  expect(await spendingIn(home)).toEqual({ "cash.atm_withdrawal": 10000 });
});

test("cash beyond recent withdrawals is spending of its own", async () => {
  const home = await importingHousehold({
    checking: ["2025-11-04 -80.00 ATM WITHDRAWAL", "2026-03-04 -20.00 ATM WITHDRAWAL"],
  });
  await addCash(home.db, market("50", "2026-03-06"));
  expect(await spendingIn(home)).toEqual({ "food.groceries": 5000, "cash.atm_withdrawal": 8000 });
});

test("a bad entry is refused", async () => {
  const home = await importingHousehold({ checking: ["2026-03-04 -9.00 FUEL"] });
  await expect(addCash(home.db, market("0", "2026-03-06"))).rejects.toThrow("zero");
  await expect(addCash(home.db, { ...market("5", "2026-03-06"), category: "nope" })).rejects.toThrow("no category");
  expect(await home.names()).toEqual(["checking"]);
});
