/** A task that the coach knows how to do. Its text is fixed, and holds nothing of any household. */
export interface Skill {
  id: string;
  title: string;
  /** When to use it. */
  summary: string;
  steps: string;
  /** The tools that it needs, besides `coverage` and `calculate`. */
  tools: string[];
  /** The details that it can be given. */
  takes?: ("month" | "year" | "country")[];
  /** How many times the usual tool calls and time it may take. */
  effort?: number;
  /** The coach has no web tool, so such a skill is only for MCP clients that can search. */
  needsSearch?: true;
}

export const SKILLS: readonly Skill[] = [
  {
    id: "monthly-review",
    title: "Monthly review",
    summary: "Look back on a closed month against the usual one, with three things to do",
    steps: `Call monthly_review. If one category moved far more than the rest, call explain_spike on it. In at most 250 words, say how the month went (income, spending, what was left), what moved and why, and how the budgets ended. Close with exactly three actions that follow from those figures.`,
    tools: ["monthly_review", "explain_spike", "transactions_search", "budget_status"],
    takes: ["month"],
  },
  {
    id: "explain-spike",
    title: "Explain a spike",
    summary: "Find out why a category or an account cost more than usual",
    steps: `If the user names no category or account, take the largest rise in monthly_review. Call explain_spike. Say how far the month is above usual, and how much of that is one-offs, recurring costs, new merchants and habits. Point to the largest transactions by ref, and say whether it is likely to happen again.`,
    tools: ["explain_spike", "monthly_review", "anomalies", "transactions_search", "list_categories"],
    takes: ["month"],
  },
  {
    id: "subscription-audit",
    title: "Subscription audit",
    summary: "Go through the recurring costs for overlaps, price rises and things unused",
    steps: `Call subscription_audit. Give the yearly total, then the five best candidates for review, each with its reason and its saving as a range. Ranges are estimates, not quotes: suggest a review, never a cancellation. Only the user knows what they use, so where that is unknown, ask, or propose the question with questions_propose.`,
    tools: [
      "subscription_audit",
      "subscriptions_inventory",
      "price_changes",
      "cancellability",
      "savings_tracker",
      "questions_propose",
    ],
    effort: 2,
  },
  {
    id: "contract-check",
    title: "Contract check",
    summary: "See whether, when and how a contract can be ended",
    steps: `Find the contract in subscriptions_inventory, and call cancellability on it. Give the earliest end, the day by which notice is due, the way to give it, any fee, and the legal source. Pass on every missing or unconfirmed fact, and say that the contract's own terms decide. Offer contracts_draft for a series with no file. The user writes the letter with \`coach subs letter\`.`,
    tools: ["subscriptions_inventory", "cancellability", "contracts_draft", "memory_context"],
    takes: ["country"],
  },
  {
    id: "mortgage-check",
    title: "Mortgage check",
    summary: "Weigh repaying early, refinancing or changing the loan's insurance",
    steps: `Call loans_overview, then mortgage_check. A market rate must come from the user: never supply one, and ask if they gave none. For each option give the gross saving, the costs, the net saving and the month of break-even, as estimates. List the missing fields, and offer to propose them as questions.`,
    tools: ["loans_overview", "mortgage_check", "debt_payoff", "questions_propose", "memory_propose"],
    takes: ["country"],
  },
  {
    id: "what-if",
    title: "What if",
    summary: "Try a change of spending, income or loan on the forecast",
    steps: `Turn the user's idea into at most six changes, looking up ids with recurring, category_averages or loans_overview. Call what_if. Say what you assumed, then compare the two runs: the lowest balance, the end balance, any day at risk, and the effect over a year.`,
    tools: ["what_if", "recurring", "category_averages", "loans_overview", "forecast"],
  },
  {
    id: "tax-helper",
    title: "Tax helper",
    summary: "List the payments of a year that may lower the tax bill",
    steps: `Call tax_candidates, and rental_overview if there is a rental property. For each candidate give the amount paid, the rule with its ceiling, the estimate, and the documents to keep. They are candidates to check with the tax office, not a return. If the country or year is unsupported, say so, and apply no other rule.`,
    tools: ["tax_candidates", "rental_overview", "transactions_search"],
    takes: ["year", "country"],
  },
  {
    id: "onboarding-interview",
    title: "Getting to know you",
    summary: "Fill the gaps in what the coach knows, a few questions at a time",
    steps: `Call onboarding_status and open_questions. Ask at most three questions, the most useful first, and say what each answer makes possible. When the user gives a fact, propose it with memory_propose. Never ask for a name, an address or an account number: give the command with which they record it themselves.`,
    tools: ["onboarding_status", "open_questions", "memory_context", "memory_propose", "questions_propose"],
  },
  {
    id: "find-cheaper",
    title: "Find something cheaper",
    summary: "Search the web for cheaper offers, and have the saving worked out",
    steps: `Pick the service in subscriptions_inventory. Search the web with general words only, such as the kind of service and the country: never with an amount paid, a pseudonym or anything else of the household's. Record each comparable offer with alternatives_record, with its https source and today's date, and get the saving from savings_estimate. Check cancellability before you suggest a switch.`,
    tools: ["subscriptions_inventory", "alternatives_record", "savings_estimate", "cancellability", "decision_propose"],
    takes: ["country"],
    needsSearch: true,
  },
];
