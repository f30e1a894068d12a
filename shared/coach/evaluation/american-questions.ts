import { askTotal, LAST_YEAR, question } from "./question.ts";

/** The questions on the American household. Topics alternate, so that a short run is varied too. */
export const AMERICAN_QUESTIONS = [
  askTotal("totals", "How much did we spend last month?", { timeframe: "last_month" }),
  question(
    "merchants",
    "Which store got the most of our grocery money in 2025?",
    ["query_totals", { category: "food.groceries", group_by: "merchant", ...LAST_YEAR }],
    ({ groups }) => groups?.[0]?.merchant,
  ),
  question(
    "recurring",
    "What does our music streaming cost over a year, at today's price?",
    ["recurring", {}],
    ({ series }) => series.find(({ category }) => category === "subscriptions.music_streaming")?.yearly_amount,
  ),
  question(
    "budgets",
    "How much is left in this month's restaurant budget?",
    ["budget_status", {}],
    ({ budgets }) => budgets.find(({ category }) => category === "food.restaurants")?.remaining,
  ),
  question(
    "comparisons",
    "By how much did our grocery spending differ between April and May 2026?",
    ["query_totals", { category: "food.groceries", month: "2026-05", compare: "previous" }],
    ({ compared }) => compared?.difference,
  ),
  question(
    "balances",
    "How much do we owe on our credit cards altogether?",
    ["accounts", {}],
    ({ totals }) => totals[0]?.owed,
  ),
  question(
    "loans",
    "How much principal is left on the car loan?",
    ["loans_overview", {}],
    ({ loans }) => loans.find(({ kind }) => kind === "car_loan")?.capital_due,
  ),
  askTotal("categories", "What did we spend on gas for the car in the first quarter of 2026?", {
    category: "transport.fuel",
    date_from: "2026-01-01",
    date_to: "2026-03-31",
  }),
  question(
    "forecast",
    "What total balance should we expect across checking and savings 90 days from now?",
    ["forecast", {}],
    ({ end }) => end?.balance,
  ),
  askTotal("totals", "What was our total income in 2025?", { flow: "income", ...LAST_YEAR }),
  askTotal("merchants", "how much at costco in 2025", { merchant_contains: "Costco", ...LAST_YEAR }),
  askTotal(
    "categories",
    "Combien avons-nous dépensé au restaurant en mars 2026, hors fast-food, cafés et livraisons ?",
    { category: "food.restaurants", month: "2026-03" },
  ),
  question(
    "recurring",
    "How much is our next rent payment?",
    ["recurring", {}],
    ({ series }) => series.find(({ category }) => category === "housing.rent")?.expected_amount,
  ),
  question(
    "comparisons",
    "How many dollars more or less did we spend in May 2026 than in May 2025?",
    ["query_totals", { month: "2026-05", compare: "last_year" }],
    ({ compared }) => compared?.difference,
  ),
  question(
    "balances",
    "What's in our savings account?",
    ["accounts", {}],
    ({ accounts }) => accounts.find(({ type }) => type === "savings")?.balance,
  ),
  question(
    "budgets",
    "At this pace, what will we have spent on groceries by the end of the month?",
    ["budget_status", {}],
    ({ budgets }) => budgets.find(({ category }) => category === "food.groceries")?.projected,
  ),
  question(
    "loans",
    "How much interest do we still have to pay on the car loan?",
    ["loans_overview", {}],
    ({ loans }) => loans.find(({ kind }) => kind === "car_loan")?.interest_left,
  ),
  askTotal("categories", "What did travel cost us in 2025, all in?", { category: "travel", ...LAST_YEAR }),
  question(
    "merchants",
    "What was our average Costco bill in 2025?",
    ["query_totals", { merchant_contains: "Costco", measure: "average", ...LAST_YEAR }],
    ({ average }) => average,
  ),
  question(
    "forecast",
    "How low is the total of checking and savings expected to go in the next 90 days?",
    ["forecast", {}],
    ({ minimum }) => minimum?.balance,
  ),
];
