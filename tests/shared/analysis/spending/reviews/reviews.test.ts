import { expect, test } from "vitest";
import { homeOn, months, paid } from "../../../../support/recurring.ts";

const FILES = {
  "memory/categorization.yaml": `annotations:
  - { id: party, match: { description: COSTCO }, category: food.groceries, tags: [one_off], event: party }\n`,
  "memory/events.yaml": "events:\n  - { id: party, title: The party }\n",
  "memory/budgets.yaml": "budgets:\n  - { id: food, group: food, monthly: 150 }\n",
};

// January to March average 100 of groceries and 15 of streaming. April has 180 + 40 + a one-off of 300, and 15.
const spring = () =>
  homeOn(
    "2026-05-10",
    [
      ...paid("ACME PAYROLL", months("2026-01", 1, 5), "1000"),
      ...paid("NETFLIX.COM", months("2026-01", 12, 4), "-15"),
      ...paid("KROGER", "2026-01-04 2026-02-23 2026-03-08 2026-04-02 2026-04-20", "-60 -150 -90 -70 -130"),
      ...["2026-04-22 20.00 KROGER", "2026-04-15 -40.00 ALDI", "2026-04-18 -300.00 COSTCO", "2026-05-03 -77.00 KROGER"],
    ],
    { files: FILES },
  );

test("a spike splits into one-off, recurring, new and habitual", async () => {
  expect(await (await spring()).tool("explain_spike")).toMatchObject({
    month: "2026-04",
    spent: 535,
    usual: 115,
    excess: 420,
    classes: [
      { class: "one_off", delta: 300 },
      { class: "recurring", spent: 15, delta: 0 },
      { class: "new_merchant", delta: 40 },
      { class: "habitual", spent: 180, usual: 100, delta: 80 },
    ],
    merchants: [{ merchant: "Costco" }, { merchant: "Kroger", delta: 80 }, { merchant: "Aldi" }, { delta: 0 }],
    same_month_last_year: null,
  });
});

test("a month in progress is set against the same days of the others", async () => {
  const home = await spring();
  // Groceries up to the 10th: 60, 0, 90 and 70.
  expect(await home.tool("explain_spike", { month: "2026-05", category: "food" })).toMatchObject({
    usual: 55,
    excess: 22,
    basis: { up_to_day: 10 },
  });
  expect((await home.tool("financial_insights")).months).toMatchObject([
    { month: "2026-03", total: 105, against_previous: { delta: -60 } },
    { month: "2026-04", total: 535, against_previous: { delta: 430 } },
    { month: "2026-05", total: 77, complete: false, against_previous: { total: 70, delta: 7, up_to_day: 10 } },
  ]);
});

test("a month's review sets it against the usual, with one-offs apart and its budgets", async () => {
  expect(await (await spring()).tool("monthly_review")).toMatchObject({
    complete: true,
    cash_flow: { income: 1000, spending: 535, net: 465, savings_rate_pct: 46.5, one_offs: 300, refunds: 20 },
    usual: { income: 1000, spending: 115 },
    against_usual: { income: 0, spending: 120 },
    increases: [{ category: "food.groceries", spent: 220, usual: 100, delta: 120, change_pct: 120 }],
    decreases: [],
    one_offs: { total: 300, largest: [{ merchant: "Costco", amount: 300 }] },
    budgets: [{ id: "food", status: "over", spent: 220, remaining: -70 }],
    forecast: { flags: ["no_balance"], flagged_accounts: [{ account: "checking" }] },
  });
});

test("a month that no statement has is unknown, and one to come is refused", async () => {
  const home = await homeOn("2026-06-10", paid("KROGER", months("2026-01", 1, 3), "-90"), { until: "2026-03-31" });
  expect(await home.tool("monthly_review")).toMatchObject({ cash_flow: null, against_usual: null, decreases: [] });
  expect(await home.tool("explain_spike")).toMatchObject({ spent: null, usual: 90, excess: null, classes: [] });
  await expect(home.tool("monthly_review", { month: "2026-07" })).rejects.toThrow("has not begun");
});

test("a year adds up all that is known of it, and needs three months of the year before to compare", async () => {
  expect(await (await spring()).tool("year_review")).toMatchObject({
    year: 2026,
    complete_months: 4,
    totals: { income: 5000, spending: 957 },
    top_merchants: [{ merchant: "Kroger", total: 557 }, { total: 300 }, { total: 60 }, { total: 40 }],
    events: [{ event: "party", title: "The party", spent: 300 }],
    against_year_before: { status: "not_comparable", moves: [] },
  });
});

test("an unfinished year is compared with the same months of the year before", async () => {
  const home = await homeOn("2026-04-10", [
    ...paid("KROGER", months("2025-01", 1, 12), "-100 -100 -100 -500"),
    ...paid("KROGER", months("2026-01", 1, 3), "-130"),
  ]);
  expect((await home.tool("year_review")).against_year_before).toMatchObject({
    status: "partial",
    months: 3,
    moves: [{ category: "food.groceries", average: 130, average_before: 100, delta: 30, change_pct: 30 }],
  });
});

test("the largest expenses include money sent to people, and transfers that vary are grouped", async () => {
  const home = await homeOn("2026-03-20", [
    ...paid("ZELLE TO DANA WHITFIELD", "2026-01-03 2026-01-13 2026-03-02", "-900 -25 -60"),
    ...paid("NETFLIX.COM", months("2026-01", 12, 3), "-15"),
    "2026-02-02 -80.00 KROGER",
  ]);
  const { transactions } = await home.tool("financial_insights", { insight_type: "largest_expenses" });
  expect(transactions.map(({ amount }) => amount)).toEqual([900, 80, 60, 25, 15, 15, 15]);
  expect(await home.tool("financial_insights", { insight_type: "recurring_charges" })).toMatchObject({
    bills_and_subscriptions: [{ merchant: "Netflix", expected_amount: -15, billed_to_card: false }],
    repeated_transfers: [{ count: 3, total: 985, low: 25, typical_amount: 60, high: 900, typical_gap_days: 29 }],
  });
});

test("cash flow shows debt service, its capital and unconnected accounts apart", async () => {
  const loan = `id: home\nkind: mortgage\nprincipal: 12000\nterm_months: 120\nrate: { type: fixed, nominal: 6 }
start_date: 2025-12-05\nfirst_payment_date: 2026-01-05\npayment_match: ROCKET\n`;
  const lines = [
    ...paid("ACME PAYROLL", months("2026-01", 1, 4), "1000"),
    ...paid("ROCKET MORTGAGE", months("2026-01", 5, 4), "-133.22"),
    "2026-01-20 -200.00 TRANSFER TO SAVINGS",
  ];
  const home = await homeOn("2026-04-10", lines, { files: { "memory/liabilities/home.yaml": loan } });
  const { months: each, complete_months: whole } = await home.tool("cashflow");
  // January's interest is 0.5% of 12,000.
  expect(each[0]).toMatchObject({
    savings_rate_pct: 86.7,
    debt_service: 133.22,
    loan_principal: 73.22,
    debt_without_schedule: 0,
    savings_rate_with_principal_pct: 94,
    unconnected_out: 200,
  });
  expect(whole).toMatchObject({ by_owner: [{ owner: null, income: 3000 }], by_purpose: [{ spending: 399.66 }] });
});
