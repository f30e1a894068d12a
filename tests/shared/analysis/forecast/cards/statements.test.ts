import { expect, test } from "vitest";
import { editAccount, parseDayOfMonth } from "../../../../../shared/ledger/store/edit-account.ts";
import { cashHome } from "../../../../support/forecast.ts";
import { every, months, paid } from "../../../../support/recurring.ts";

// 10.00 a day, and 15.00 on the 8th. Statements close on the 20th and are paid on the 12th.
const CHARGES = [
  ...paid("KROGER #942", every(1, "2026-01-01", 161), "-10.00"),
  ...paid("NETFLIX.COM", months("2026-01", 8, 6), "-15.00"),
];
const DUE = months("2026-02", 12, 4);
const IN_FULL = ["215.00", "325.00", "295.00", "325.00"];

function payments(amounts) {
  return {
    debits: paid("CHASE CREDIT CRD AUTOPAY", DUE, amounts.map((amount) => `-${amount}`).join(" ")),
    credits: paid("AUTOMATIC PAYMENT - THANK YOU", DUE, amounts.join(" ")),
  };
}

function homeWith(card, amounts = IN_FULL) {
  const { debits, credits } = payments(amounts);
  const checking = { lines: debits, balance: "2000.00" };
  return cashHome(card ? { checking, card: { lines: [...CHARGES, ...credits], ...card } } : { checking });
}

// 21 April to 20 May are 30 days, 21 May to 20 June are 31, and each holds one subscription.
const NEXT = [
  { due_date: "2026-06-12", amount_due: 315, basis: "closed_statement" },
  { amount_due: 325, basis: "open_statement" },
];

test.each([
  ["a stated balance", { balance: "-540.00" }],
  ["no stated balance", {}],
  ["an export of purchases only", { lines: CHARGES }],
])("with %s, a card is paid on its due day and its subscription counts once", async (_, card) => {
  const result = await (await homeWith(card)).tool("forecast", { days: 35 });
  expect(result.cards).toMatchObject([
    { closing_day: 20, due_day: 12, pays: "in_full", paid_from: "checking", next_payments: NEXT },
  ]);
  expect(result.end.balance).toBe(2000 - 315 - 325);
});

test("a holder who carries a balance pays the usual sum, not the whole debt", async () => {
  const result = await (await homeWith({ balance: "-4000.00" }, ["300.00"])).tool("forecast", { days: 35 });
  expect(result).toMatchObject({ end: { balance: 2000 - 2 * 300 }, cards: [{ pays: "in_part", owed: 4000 }] });
});

test("a card that is not imported is paid as it was before", async () => {
  const result = await (await homeWith(null, ["300.00"])).tool("forecast", { days: 10 });
  expect(result).toMatchObject({ end: { balance: 1700 }, largest_events: [{ kind: "card_payment" }], cards: [] });
});

test("the user's days replace the inferred ones", async () => {
  const home = await homeWith({ balance: "-540.00" });
  await editAccount(home.services.db, "card", { dueDay: 16 });
  const { cards, until_payday, this_week } = await home.tool("safe_to_spend");
  expect(cards).toMatchObject([{ due_day: 16, due_day_source: "declared", closing_day_source: "inferred" }]);
  const payment = { card: "card", amount: 315, due_date: "2026-06-16" };
  expect(until_payday.card_payments_held_back).toEqual([payment]);
  expect(this_week).toMatchObject({ card_payments_held_back: [], card_payments_after_window: [payment] });
});

test("a card that was never seen paid is still reserved for, with a warning", async () => {
  const card = { lines: ["2026-05-28 -80.00 BEST BUY"], from: "2026-05-28", balance: "-80.00" };
  const result = await (await cashHome({ checking: { balance: "2000.00" }, card })).tool("forecast", { days: 20 });
  expect(result.end.balance).toBe(1920);
  expect(result.warnings.map(({ code }) => code)).toContain("card_days_assumed");
});

test("card settings are refused where they make no sense", async () => {
  const { db } = (await homeWith({})).services;
  await expect(editAccount(db, "checking", { dueDay: 3 })).rejects.toThrow("If it is a credit card");
  await expect(editAccount(db, "card", { spendable: true })).rejects.toThrow("holds a debt");
  expect(() => parseDayOfMonth("32", "--due-day")).toThrow("Use a day from 1 to 31");
  expect(parseDayOfMonth("auto", "--due-day")).toBeNull();
});
