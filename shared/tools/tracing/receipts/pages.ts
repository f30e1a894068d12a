import { monthOf } from "../../../base/dates/dates.ts";
import { isText, type Place } from "./place.ts";

// Each page of the web app, with the tools whose figures it shows.
const PAGES: Record<string, string> = {
  "/": "safe_to_spend",
  "/transactions": "transactions_search explain_transaction list_categories query_totals",
  "/spending": "spending_by_category category_averages anomalies explain_spike monthly_review financial_insights",
  "/spending/cash-flow": "cashflow",
  "/spending/year": "year_review",
  "/plan": "budget_status budget_suggestions",
  "/plan/goals": "goals",
  "/plan/calendar": "calendar upcoming_bills upcoming_income",
  "/plan/forecast": "forecast runway",
  "/plan/what-if": "what_if",
  "/subscriptions": "subscriptions_inventory subscription_audit cancellability savings_estimate",
  "/subscriptions/savings": "savings_tracker",
  "/subscriptions/recurring": "recurring price_changes",
  "/wealth": "net_worth",
  "/wealth/loans": "loans_overview mortgage_check debt_payoff",
  "/wealth/rental": "rental_overview",
  "/wealth/tax": "tax_candidates",
  "/household": "household_overview user_profile",
  "/household/children": "kids_money",
  "/household/who-pays": "who_pays",
  "/household/records": "memory_context",
  "/household/checklist": "onboarding_status",
  "/household/questions": "open_questions",
  "/settings": "accounts coverage",
};

/** The address of the page that shows a number, at its month or year where the page has one. */
export function pageOf({ call, keys, when, around }: Place): string | undefined {
  const tool = keys[0] === "budgets" && call.tool === "monthly_review" ? "budget_status" : call.tool;
  const page = Object.keys(PAGES).find((path) => PAGES[path]?.split(" ").includes(tool));
  const last = when.day ?? when.to;
  const month = isText(call.result.month) ? call.result.month : last && monthOf(last);
  if (month && /^\/(plan|spending|spending\/year)$/.test(page ?? "")) return `${page}?month=${month}`;
  return page === "/wealth/tax" && around.year ? `${page}?year=${around.year}` : page;
}
