import type { RowFilters } from "../../../analysis/rows/filtered.ts";
import { PROPERTY_FIGURES, type PropertyFigure } from "../../../analysis/tax/rental/figures.ts";
import { labelOf } from "../../../base/messages/labels.ts";
import { isText, type Place } from "./place.ts";

/** What a number measures. */
export interface Measure {
  /** `{}` stands for the narrowest subject, and what is in brackets is left out if there is none. */
  words: string;
  /** Set if the number is a sum of transactions: what narrows them, besides its subjects and its time. */
  rows?: RowFilters;
  /** The field beside it that holds that sum, if the number is a count, share or average of it. */
  sumIn?: string;
}

const SPENDING = { flow: "spending" } as const;
const SPENT: Measure = { words: "Spent", rows: SPENDING };
const BY_FLOW: Record<string, Measure> = {
  spending: SPENT,
  income: { words: "Income", rows: { flow: "income" } },
  saving: { words: "Put into savings", rows: { flow: "saving" } },
  transfer: { words: "Transfers", rows: { flow: "transfer" } },
  uncategorized_in: { words: "Uncategorised money received", rows: { flow: "uncategorized_in" } },
  all: { words: "Money in less money out", rows: {} },
};
const ROUTINE: Measure = { words: "Spent", rows: { ...SPENDING, kind: "routine" } };
const ONE_OFFS: Measure = { words: "Spent in one-offs", rows: { ...SPENDING, kind: "one_off" } };

const flowOf = ({ around }: Place) => BY_FLOW[String(around.flow ?? "all")];
const oneWay = (direction: "in" | "out") => (place: Place) => ({
  words: direction === "in" ? "Money received" : "Money paid",
  rows: { ...flowOf(place)?.rows, direction },
});
function totalOf(place: Place): Measure | undefined {
  const { flow = "all", direction } = place.around;
  return flow === "all" && (direction === "in" || direction === "out") ? oneWay(direction)(place) : flowOf(place);
}
const changeOf = (words: string) => (place: Place) => ({ words: `${words} ${nounOf(totalOf(place))}` });
const nounOf = (total?: Measure) => (total?.rows?.flow === "spending" ? "spending" : total?.words.toLowerCase());

function ofProperty({ keys, around }: Place): Measure {
  const figure = keys.at(-1) as PropertyFigure;
  const words = { net: "Rent less loan and costs", other: "Other costs" }[figure as string] ?? labelOf(figure);
  return { words, rows: { property: String(around.property), figure } };
}

const FLOW_TOOLS = "(cashflow|monthly_review|year_review|spending_by_category)";
const TALLY = `${FLOW_TOOLS} (months|complete_months|complete_months.by_\\w+|cash_flow|totals|not_counted)`;

// Each pattern is matched against "tool path", and the first that fits is taken.
const MEASURES: [pattern: string, measure: string | Measure | ((place: Place) => Measure | undefined)][] = [
  ["budget_status budgets.monthly|memory_context budgets.monthly", "Monthly amount of the {} budget"],
  [".* budgets.(available|limit)", "Limit of the[ {}] budget"],
  [".* budgets.(remaining|left)", "Left of the[ {}] budget"],
  [".* budgets.spent(_in_scope)?", { ...ROUTINE, words: "Spent of the {} budget" }],
  [".* budgets.used_pct", "Share used of the {} budget"],
  [".* budgets.projected", "Spending expected by the month's end in the {} budget"],
  [".* budgets.per_day_left", "Left per day of the {} budget"],
  [".* budgets.still_due", "Still due in the {} budget"],
  [".* budgets.rollover.carry", "Carried over into the {} budget"],
  ["budget_status totals.available", "Limit of all budgets"],
  ["budget_status totals.spent", "Spent of all budgets"],
  ["budget_status totals.remaining", "Left of all budgets"],
  ["budget_status totals.projected", "Spending expected by the month's end in all budgets"],
  ["budget_status spending.total", SPENT],
  ["budget_status (unbudgeted.spent|spending.unbudgeted)", { ...ROUTINE, words: "Spent with no budget" }],
  ["budget_suggestions suggestions.suggested", "Suggested monthly budget for {}"],

  ["(accounts accounts|forecast accounts).(booked_)?balance", "Balance of {}"],
  [".* (accounts|cards|debts).owed", "Owed on {}"],
  ["accounts totals.cash", "Total of the balances"],
  ["accounts totals.owed", "Total owed on cards and loans"],
  ["net_worth (history.|by_owner.)?net_worth", "Net worth"],
  ["net_worth items.value", "Value of {}"],

  [`${TALLY}.spending`, SPENT],
  [`${TALLY}.income`, () => BY_FLOW.income],
  [`${TALLY}.saved`, () => BY_FLOW.saving],
  [`${TALLY}.transfers`, () => BY_FLOW.transfer],
  [`${TALLY}.uncategorized_in`, () => BY_FLOW.uncategorized_in],
  [`${TALLY}.net`, { words: "Income less spending", rows: { flow: "net" } }],
  [`${TALLY}.refunds`, { words: "Refunds", rows: { ...SPENDING, direction: "in" } }],
  [`${TALLY}.savings_rate_pct`, { words: "Savings rate", rows: { flow: "net" }, sumIn: "net" }],
  ["cashflow complete_months.average_income", { ...BY_FLOW.income, words: "Average monthly income", sumIn: "income" }],
  ["cashflow complete_months.average_spending", { ...SPENT, words: "Average monthly spending", sumIn: "spending" }],
  [".* one_offs(.total)?", ONE_OFFS],
  [".* usual.income", "Income in a usual month"],
  [".* usual(.spending)?", "Spent in a usual month"],
  [".* against_usual.income", "Income against a usual month"],
  [
    "(monthly_review|explain_spike|anomalies) (.*\\.)?(against_usual.spending|delta|excess)",
    "Spending against a usual month",
  ],
  ["monthly_review .*change_pct", "Change in percent against a usual month"],
  [
    "monthly_review (in|de)creases.spent|explain_spike (classes.|(other_)?merchants.|same_month_last_year.)?spent",
    ROUTINE,
  ],
  ["category_averages (categories.)?monthly_average", "Average monthly spending"],
  ["category_averages (categories.)?median", "Median monthly spending"],
  ["spending_by_category ((groups|categories|top_merchants).)?total", SPENT],
  ["year_review (top_\\w+.total|events.spent)|financial_insights months.(against_previous.)?total", SPENT],
  ["financial_insights months.against_previous.delta", "Change in spending"],
  ["financial_insights months.against_previous.change_pct", "Change in percent of spending"],
  ["kids_money children.(spent|categories.total|months.spent)", SPENT],

  ["query_totals ((groups|not_counted|rest).)?(compared.)?total|transactions_search total", totalOf],
  [
    "query_totals .*compared.difference",
    (place) =>
      changeOf(place.around.measure === "average" ? "Change in the average transaction of" : "Change in")(place),
  ],
  ["query_totals .*compared.change_pct", changeOf("Change in percent of")],
  ["transactions_search money_in", oneWay("in")],
  ["transactions_search money_out", oneWay("out")],

  [".* expected_amount", "Recurring amount[ of {}]"],
  [".* (series.yearly_amount|yearly_cost)", "Yearly amount of {}"],
  [".* monthly_cost", "Monthly cost of {}"],
  ["subscription\\w+ totals.monthly", "Monthly cost of all subscriptions"],
  ["subscription\\w+ totals.yearly", "Yearly cost of all subscriptions"],
  [".* (changes|price_history|price_steps).before", "Amount of {} before its change"],
  [".* (changes|price_history|price_steps).after", "Amount of {} after its change"],
  ["price_changes changes.yearly_impact", "Yearly effect of the price change of {}"],
  ["upcoming_bills (bills|subscriptions_billed_to_cards).amount", "Bill[ of {}] due"],
  ["upcoming_bills total_due", "Bills due"],
  ["upcoming_income (upcoming|next_payday).amount", "Income expected[ from {}]"],
  ["upcoming_income total_expected", "Income expected"],
  ["safe_to_spend (today|this_week|until_payday|this_month).amount", "Safe to spend"],
  ["safe_to_spend daily_budget", "Safe to spend each day"],
  ["forecast (accounts.)?minimum.balance", "Lowest forecast balance[ of {}]"],
  ["forecast (accounts.)?(end|path).balance", "Forecast balance[ of {}]"],
  ["forecast (accounts.)?(minimum|end|path).low", "Low estimate of the forecast balance[ of {}]"],
  ["recurring totals.monthly_spending", "Monthly cost of all recurring payments"],
  ["recurring totals.yearly_spending", "Yearly cost of all recurring payments"],
  [`rental_overview properties.(pnl|cashflow.months).(${PROPERTY_FIGURES.join("|")})`, ofProperty],
  ["goals goals.target", "Target of the goal {}"],
  ["goals goals.saved", "Saved towards {}"],
  ["goals goals.remaining", "Still to save for {}"],
  [".* loans.capital_due", "Still owed on {}"],
  [".* loans.monthly_payment", "Monthly payment on {}"],
  [".* loans.rate_pct", "Interest rate of {}"],
];

const PATTERNS = MEASURES.map(([pattern, measure]) => {
  // ".* " is any tool, and any fields before the ones named.
  const source = pattern.replace(/^\.\* /, String.raw`\w+ (\S*\.)?`);
  return [new RegExp(`^(${source})$`), measure] as const;
});

// The numbers that describe a total beside them: their words for spending, and for any other total.
const OF_A_TOTAL: Record<string, [string, string]> = {
  count: ["Number of payments", "Number of transactions in"],
  transaction_count: ["Number of payments", "Number of transactions in"],
  share_pct: ["Share of spending", "Share of"],
  average: ["Average payment", "Average transaction in"],
};

// The fields whose value tells one item of a list from the next.
const SORTS = ["class", "route", "keep", "type", "kind", "regime", "group", "category"];

const FIELD_WORDS: Record<string, string> = {
  delta: "difference",
  low: "low estimate",
  high: "high estimate",
  pnl: "profit and loss",
  taeg: "APR",
  unconnected_in: "money from accounts that are not imported",
  unconnected_out: "money to accounts that are not imported",
  ref: "transaction number",
};

/** What the number at a place measures. Any field has words; the common ones have better words. */
export function measureOf(place: Place): Measure {
  const { keys, holder } = place;
  const key = keys.at(-1) ?? "";
  if (key === "amount" && typeof holder.ref === "number" && !("excess" in holder))
    return { words: "Transaction", rows: { ids: [holder.ref] } };
  return listed(place, keys) ?? ofATotal(place, key) ?? { words: generalWords(place) };
}

function listed(place: Place, keys: string[]): Measure | undefined {
  const path = `${place.call.tool} ${keys.filter((key) => key !== "other_currencies").join(".")}`;
  const measure = PATTERNS.find(([pattern]) => pattern.test(path))?.[1];
  if (typeof measure === "string") return { words: measure };
  return typeof measure === "function" ? measure(place) : measure;
}

function ofATotal(place: Place, key: string): Measure | undefined {
  const sumIn = "spent" in place.holder ? "spent" : "total";
  const [words, total] = [OF_A_TOTAL[key], listed(place, [...place.keys.slice(0, -1), sumIn])];
  if (!words || !total?.rows) return undefined;
  const { rows } = total;
  if (rows.flow === "spending" || (rows.direction === "out" && key !== "share_pct"))
    return { words: words[0], rows, sumIn };
  const isOfAll = !rows.flow && !rows.direction && !rows.property && key !== "share_pct";
  return { words: isOfAll ? words[1].replace(/ in$/, "") : `${words[1]} ${nounOf(total)}`, rows, sumIn };
}

// "Loans, refinancing (switch): net saving": the tool, the fields on the way, and the number's own.
function generalWords({ call, keys, holder }: Place): string {
  const words = keys.filter((key) => !/^(other_currencies|rest|other_merchants)$/.test(key)).map(fieldWords);
  const own = words.pop();
  const sections = words.filter((section) => !call.title.toLowerCase().includes(section));
  const sort = SORTS.map((key) => holder[key]).find(isText);
  const isPlain = sort && !sort.includes(".") && holder !== call.result;
  return `${[call.title, ...sections].join(", ")}${isPlain ? ` (${fieldWords(sort)})` : ""}: ${own}`;
}

function fieldWords(key: string): string {
  return FIELD_WORDS[key] ?? labelOf(key.replace(/_pct$/, " in percent")).toLowerCase();
}
