import { expect, test } from "vitest";
import { CHECKING, halfYear, plannedHome, WITH_CARD } from "../../../../support/planning.ts";
import { months, paid } from "../../../../support/recurring.ts";

const brief = (lines) => lines.map(({ date, amount, status }) => `${date} ${amount} ${status}`);

test("the bills of the next 30 days are owed as positive sums", async () => {
  const result = await (await plannedHome({ checking: CHECKING })).tool("upcoming_bills");
  expect(brief(result.bills)).toEqual(["2026-07-20 80 due", "2026-08-03 1000 due"]);
  expect(result).toMatchObject({ currency: "USD", total_due: 1080, total_overdue: 0, warnings: [] });
});

test("with unpaid_only off, this month's rent is shown as paid and is not due again", async () => {
  const home = await plannedHome({ checking: CHECKING });
  const result = await home.tool("upcoming_bills", { unpaid_only: false, days_ahead: 14 });
  expect(brief(result.bills)).toEqual(["2026-07-03 1000 paid", "2026-07-20 80 due"]);
  expect(result).toMatchObject({ total_due: 80, total_paid: 1000 });
});

test("a bill that the statements should show and do not is overdue, and still owed", async () => {
  const home = await plannedHome({ checking: [...CHECKING, ...halfYear("GEICO AUTO INSURANCE", 2, "-90.00")] });
  const result = await home.tool("upcoming_bills", { days_ahead: 5 });
  expect(brief(result.bills)).toEqual(["2026-07-02 90 overdue"]);
  expect(result).toMatchObject({ total_due: 90, total_overdue: 90 });
});

test("a bill that fell due after the statements end is assumed paid, not overdue", async () => {
  const home = await plannedHome({ checking: halfYear("OAKWOOD RENT", 3, "-1000.00") }, { until: "2026-06-30" });
  const result = await home.tool("upcoming_bills", { days_ahead: 5, unpaid_only: false });
  expect(brief(result.bills)).toEqual(["2026-07-03 1000 assumed_paid"]);
  expect(result.total_due).toBe(0);
});

test("a subscription billed to a card is listed apart, and owed once, through the card", async () => {
  const home = await plannedHome(WITH_CARD, { balances: { checking: 5000, card: -15 } });
  const result = await home.tool("upcoming_bills", { days_ahead: 20 });
  expect(result.subscriptions_billed_to_cards).toMatchObject([{ date: "2026-07-12", amount: 15, account: "card" }]);
  expect(result.card_payments).toMatchObject([{ amount: 15, account: "checking", to_account: "card" }]);
  expect(result).toMatchObject({ total_due: 95, total_billed_to_cards: 15 });
  expect((await home.tool("upcoming_bills", { days_ahead: 20, account: "card" })).total_due).toBe(15);
});

test("a standing order to savings is neither a bill nor income", async () => {
  const home = await plannedHome({
    checking: [...CHECKING, ...halfYear("TRANSFER TO SAVINGS", 15, "-200.00")],
    savings: halfYear("TRANSFER FROM CHECKING", 15, "200.00"),
  });
  expect(await home.tool("upcoming_bills")).toMatchObject({ total_due: 1080, total_transfers: 200 });
  expect((await home.tool("upcoming_income")).total_expected).toBe(3000);
});

test("the next payday is given even when it lies past the window", async () => {
  const home = await plannedHome({ checking: CHECKING });
  const next_payday = { date: "2026-07-28", amount: 3000, days_until: 18, estimate: false };
  expect(await home.tool("upcoming_income", { days_ahead: 60 })).toMatchObject({ next_payday, total_expected: 6000 });
  expect(await home.tool("upcoming_income", { days_ahead: 7 })).toMatchObject({ next_payday, total_expected: 0 });
});

test("a payday seen only three times is an estimate", async () => {
  const home = await plannedHome({ checking: paid("ACME CORP PAYROLL", months("2026-04", 28, 3), "3000.00") });
  expect((await home.tool("upcoming_income")).next_payday).toMatchObject({ amount: 3000, estimate: true });
});

test("pay that is overdue is listed, but not counted on", async () => {
  const home = await plannedHome({ checking: halfYear("ACME CORP PAYROLL", 2, "3000.00") });
  const result = await home.tool("upcoming_income", { days_ahead: 7 });
  expect(result).toMatchObject({ total_expected: 0, total_overdue: 3000, upcoming: [{ overdue: true }] });
});
