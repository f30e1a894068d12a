import type { z } from "zod";
import type { Worded } from "../base/messages/message.ts";
import { accounts } from "./catalogue/accounts.ts";
import { addInsight } from "./catalogue/add-insight.ts";
import { anomalies } from "./catalogue/anomalies.ts";
import { budgetStatus } from "./catalogue/budget-status.ts";
import { budgetSuggestions } from "./catalogue/budget-suggestions.ts";
import { calculate } from "./catalogue/calculate.ts";
import { calendar } from "./catalogue/calendar.ts";
import { cancellability } from "./catalogue/cancellability.ts";
import { cashflow } from "./catalogue/cashflow.ts";
import { categoryAverages } from "./catalogue/category-averages.ts";
import { coverage } from "./catalogue/coverage.ts";
import { explainSpike } from "./catalogue/explain-spike.ts";
import { explainTransaction } from "./catalogue/explain-transaction.ts";
import { financialInsights } from "./catalogue/financial-insights.ts";
import { forecast } from "./catalogue/forecast.ts";
import { goals } from "./catalogue/goals.ts";
import { householdOverview } from "./catalogue/household-overview.ts";
import { kidsMoney } from "./catalogue/kids-money.ts";
import { listCategories } from "./catalogue/list-categories.ts";
import { debtPayoff } from "./catalogue/loans/debt-payoff.ts";
import { mortgageCheck } from "./catalogue/loans/mortgage-check.ts";
import { loansOverview } from "./catalogue/loans/overview.ts";
import { memoryContext } from "./catalogue/memory-context/tool.ts";
import { memoryPropose } from "./catalogue/memory-propose.ts";
import { monthlyReview } from "./catalogue/monthly-review.ts";
import { netWorth } from "./catalogue/net-worth.ts";
import { onboardingStatus } from "./catalogue/onboarding-status.ts";
import { openQuestions } from "./catalogue/open-questions.ts";
import { priceChanges } from "./catalogue/price-changes.ts";
import { queryTotals } from "./catalogue/query-totals/tool.ts";
import { questionsPropose } from "./catalogue/questions-propose.ts";
import { recurring } from "./catalogue/recurring.ts";
import { rentalOverview } from "./catalogue/rental/tool.ts";
import { runway } from "./catalogue/runway.ts";
import { safeToSpend } from "./catalogue/safe-to-spend.ts";
import { spendingByCategory } from "./catalogue/spending-by-category.ts";
import { alternativesRecord } from "./catalogue/subscriptions/alternatives-record.ts";
import { subscriptionAudit } from "./catalogue/subscriptions/audit.ts";
import { contractsDraft } from "./catalogue/subscriptions/contracts-draft.ts";
import { decisionPropose } from "./catalogue/subscriptions/decision-propose.ts";
import { subscriptionsInventory } from "./catalogue/subscriptions/inventory.ts";
import { savingsEstimate } from "./catalogue/subscriptions/savings-estimate.ts";
import { savingsTracker } from "./catalogue/subscriptions/savings-tracker.ts";
import { taxCandidates } from "./catalogue/tax-candidates.ts";
import { transactionsSearch } from "./catalogue/transactions-search.ts";
import { upcomingBills } from "./catalogue/upcoming-bills.ts";
import { upcomingIncome } from "./catalogue/upcoming-income.ts";
import { userProfile } from "./catalogue/user-profile.ts";
import { whatIf } from "./catalogue/what-if/tool.ts";
import { whoPays } from "./catalogue/who-pays.ts";
import { yearReview } from "./catalogue/year-review.ts";
import type { Tool } from "./define-tool.ts";

const CATALOGUE = [
  // What is known.
  coverage,
  accounts,
  userProfile,
  listCategories,
  memoryContext,
  // The past.
  cashflow,
  spendingByCategory,
  categoryAverages,
  anomalies,
  explainSpike,
  monthlyReview,
  yearReview,
  financialInsights,
  queryTotals,
  transactionsSearch,
  explainTransaction,
  calculate,
  // Plans.
  budgetStatus,
  budgetSuggestions,
  goals,
  // What is owned and owed.
  loansOverview,
  mortgageCheck,
  debtPayoff,
  netWorth,
  // Subscriptions.
  subscriptionsInventory,
  subscriptionAudit,
  savingsEstimate,
  savingsTracker,
  alternativesRecord,
  decisionPropose,
  contractsDraft,
  // What is still unknown.
  onboardingStatus,
  openQuestions,
  questionsPropose,
  // The family.
  householdOverview,
  kidsMoney,
  whoPays,
  // Proposing.
  addInsight,
  memoryPropose,
  // What comes round.
  recurring,
  priceChanges,
  cancellability,
  // What is to come.
  forecast,
  safeToSpend,
  upcomingBills,
  upcomingIncome,
  calendar,
  whatIf,
  runway,
  // Tax and let property.
  taxCandidates,
  rentalOverview,
] as const;

/** Every tool, in the order in which clients list them. */
export const TOOLS: readonly Tool[] = CATALOGUE;

type ToolsByName = { [Each in (typeof CATALOGUE)[number] as Each["name"]]: Each };

export type ToolName = keyof ToolsByName;
export type ToolArguments<Name extends ToolName> = z.input<ToolsByName[Name]["input"]>;

/** A tool's result as the owner gets it, with amounts in major units. */
export type ToolResult<Name extends ToolName> = Worded<z.output<ToolsByName[Name]["output"]>>;

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}
