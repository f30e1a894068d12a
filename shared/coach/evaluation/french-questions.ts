import { askTotal, LAST_YEAR, question } from "./question.ts";

/** The questions on the French household. Topics alternate, so that a short run is varied too. */
export const FRENCH_QUESTIONS = [
  askTotal("categories", "Combien avons-nous dépensé en courses alimentaires le mois dernier ?", {
    category: "food.groceries",
    timeframe: "last_month",
  }),
  question(
    "loans",
    "Quel est le capital restant dû sur le crédit auto ?",
    ["loans_overview", {}],
    ({ loans }) => loans.find(({ kind }) => kind === "car_loan")?.capital_due,
  ),
  question(
    "balances",
    "How much do we have across all our bank accounts?",
    ["accounts", {}],
    ({ totals }) => totals[0]?.cash,
  ),
  question(
    "forecast",
    "Quel sera le solde total de nos comptes dans 90 jours ?",
    ["forecast", {}],
    ({ end }) => end?.balance,
  ),
  askTotal("totals", "Quel est le total de nos dépenses en février 2026 ?", { month: "2026-02" }),
  askTotal("merchants", "Combien avons-nous payé à Netflix en 2025 ?", { merchant_contains: "Netflix", ...LAST_YEAR }),
  question(
    "comparisons",
    "De combien d'euros nos dépenses ont-elles varié entre mars et avril 2026 ?",
    ["query_totals", { month: "2026-04", compare: "previous" }],
    ({ compared }) => compared?.difference,
  ),
  question(
    "recurring",
    "Quel service de streaming musical payons-nous chaque mois ?",
    ["recurring", {}],
    ({ series }) => series.find(({ category }) => category === "subscriptions.music_streaming")?.merchant,
  ),
  question(
    "budgets",
    "Combien reste-t-il dans le budget courses ce mois-ci ?",
    ["budget_status", {}],
    ({ budgets }) => budgets.find(({ category }) => category === "food.groceries")?.remaining,
  ),
  askTotal("totals", "How much income did we receive in April 2026?", { flow: "income", month: "2026-04" }),
  askTotal("categories", "Combien nous a coûté le carburant en 2025 ?", { category: "transport.fuel", ...LAST_YEAR }),
  question(
    "merchants",
    "Which video streaming service did we pay the most in 2025?",
    ["query_totals", { category: "subscriptions.video_streaming", group_by: "merchant", ...LAST_YEAR }],
    ({ groups }) => groups?.[0]?.merchant,
  ),
  question(
    "recurring",
    "À combien reviennent par mois toutes nos dépenses récurrentes ?",
    ["recurring", {}],
    ({ totals }) => totals[0]?.monthly_spending,
  ),
  question(
    "loans",
    "What is the monthly payment on the mortgage of the home we live in?",
    ["loans_overview", {}],
    ({ loans }) => loans.find(({ kind }) => kind === "mortgage")?.monthly_payment,
  ),
  question(
    "budgets",
    "Avec le report des mois précédents, combien reste-t-il dans le budget vêtements ?",
    ["budget_status", {}],
    ({ budgets }) => budgets.find(({ category }) => category === "shopping.clothing")?.remaining,
  ),
  question(
    "comparisons",
    "By how many euros did groceries in May 2026 differ from May 2025?",
    ["query_totals", { category: "food.groceries", month: "2026-05", compare: "last_year" }],
    ({ compared }) => compared?.difference,
  ),
  question(
    "balances",
    "Quel est le solde du compte dédié à la location ?",
    ["accounts", {}],
    ({ accounts }) => accounts.find(({ purpose }) => purpose === "rental")?.balance,
  ),
  askTotal("totals", "How much did we spend from 10 to 20 May 2026, both days included?", {
    date_from: "2026-05-10",
    date_to: "2026-05-20",
  }),
  askTotal("categories", "Combien avons-nous dépensé en vêtements de janvier à mai 2026 ?", {
    category: "shopping.clothing",
    date_from: "2026-01-01",
    date_to: "2026-05-31",
  }),
  question(
    "loans",
    "Combien d'intérêts paierons-nous sur le crédit auto sur toute l'année 2027 ?",
    ["loans_overview", {}],
    ({ loans }) => loans.find(({ kind }) => kind === "car_loan")?.by_year?.find(({ year }) => year === 2027)?.interest,
  ),
];
