import type { RowFilters } from "../../../analysis/rows/filtered.ts";
import { PROPERTY_FIGURES, type PropertyFigure } from "../../../analysis/tax/rental/figures.ts";
import { labelOf } from "../../../base/messages/labels.ts";
import { type Code, type Message, message } from "../../../base/messages/message.ts";
import { isText, type Place } from "./place.ts";

/**
 * The message that says what a number measures. A `measure_of.` one includes the number's subject: "Balance of
 * Checking".
 */
export type MeasureCode = Extract<Code, `${"measure" | "measure_of"}.${string}`>;

/** What a number measures. */
export interface Measure {
  code: MeasureCode;
  /** The value of the message's `{of}`: another measure, a property's figure or a field's name. */
  of?: string | Message;
  /** Set on spending that has no `rows` to say so. */
  isSpending?: boolean;
  /** Set if the number is a sum of transactions: what narrows them, besides its subjects and its time. */
  rows?: RowFilters;
  /** The field beside it that holds that sum, if the number is a count, share or average of it. */
  sumIn?: string;
}

const spent = (code: MeasureCode): Measure => ({ code, isSpending: true });
const SPENDING = { flow: "spending" } as const;
const SPENT: Measure = { code: "measure.spent", rows: SPENDING };
const BY_FLOW: Record<string, Measure> = {
  spending: SPENT,
  income: { code: "measure.income", rows: { flow: "income" } },
  saving: { code: "measure.saved", rows: { flow: "saving" } },
  transfer: { code: "measure.transfers", rows: { flow: "transfer" } },
  uncategorized_in: { code: "measure.uncategorized_in", rows: { flow: "uncategorized_in" } },
  all: { code: "measure.in_less_out", rows: {} },
};
const ROUTINE: Measure = { code: "measure.spent", rows: { ...SPENDING, kind: "routine" } };
const ONE_OFFS: Measure = { code: "measure.one_offs", rows: { ...SPENDING, kind: "one_off" } };

const flowOf = ({ around }: Place) => BY_FLOW[String(around.flow ?? "all")];
const oneWay =
  (direction: "in" | "out") =>
  (place: Place): Measure => ({ code: `measure.money_${direction}`, rows: { ...flowOf(place)?.rows, direction } });
function totalOf(place: Place): Measure | undefined {
  const { flow = "all", direction } = place.around;
  return flow === "all" && (direction === "in" || direction === "out") ? oneWay(direction)(place) : flowOf(place);
}
function changeOf(code: MeasureCode, place: Place): Measure {
  const total = totalOf(place);
  return { code, of: nounOf(total), isSpending: total?.rows?.flow === "spending" };
}

function nounOf({ rows: { flow, direction } = {} }: Partial<Measure> = {}): Message {
  return message("receipt.total", { of: flow === "spending" ? flow : (direction ?? flow ?? "all") });
}

function ofProperty({ keys, around }: Place): Measure {
  const figure = keys.at(-1) as PropertyFigure;
  return {
    code: "measure.other",
    of: message("receipt.property", { figure }),
    rows: { property: String(around.property), figure },
  };
}

const FLOW_TOOLS = "(cashflow|monthly_review|year_review|spending_by_category)";
const TALLY = `${FLOW_TOOLS} (months|complete_months|complete_months.by_\\w+|cash_flow|totals|not_counted)`;

// Each pattern is matched against "tool path", and the first that fits is taken.
const MEASURES: [pattern: string, measure: MeasureCode | Measure | ((place: Place) => Measure | undefined)][] = [
  ["budget_status budgets.monthly|memory_context budgets.monthly", "measure_of.budget_monthly"],
  [".* budgets.(available|limit)", "measure_of.budget_limit"],
  [".* budgets.(remaining|left)", "measure_of.budget_left"],
  [".* budgets.spent(_in_scope)?", { ...ROUTINE, code: "measure_of.budget_spent" }],
  [".* budgets.used_pct", "measure_of.budget_used"],
  [".* budgets.projected", spent("measure_of.budget_projected")],
  [".* budgets.per_day_left", "measure_of.budget_per_day"],
  [".* budgets.still_due", "measure_of.budget_due"],
  [".* budgets.rollover.carry", "measure_of.budget_carry"],
  ["budget_status totals.available", "measure.budgets_limit"],
  ["budget_status totals.spent", spent("measure.budgets_spent")],
  ["budget_status totals.remaining", "measure.budgets_left"],
  ["budget_status totals.projected", spent("measure.budgets_projected")],
  ["budget_status spending.total", SPENT],
  ["budget_status (unbudgeted.spent|spending.unbudgeted)", { ...ROUTINE, code: "measure.unbudgeted" }],
  ["budget_suggestions suggestions.suggested", "measure_of.budget_suggested"],

  ["(accounts accounts|forecast accounts).(booked_)?balance", "measure_of.balance"],
  [".* (accounts|cards|debts).owed", "measure_of.owed"],
  ["accounts totals.cash", "measure.total_cash"],
  ["accounts totals.owed", "measure.total_owed"],
  ["net_worth (history.|by_owner.)?net_worth", "measure.net_worth"],
  ["net_worth items.value", "measure_of.value"],

  [`${TALLY}.spending`, SPENT],
  [`${TALLY}.income`, () => BY_FLOW.income],
  [`${TALLY}.saved`, () => BY_FLOW.saving],
  [`${TALLY}.transfers`, () => BY_FLOW.transfer],
  [`${TALLY}.uncategorized_in`, () => BY_FLOW.uncategorized_in],
  [`${TALLY}.net`, { code: "measure.net", rows: { flow: "net" } }],
  [`${TALLY}.refunds`, { code: "measure.refunds", rows: { ...SPENDING, direction: "in" } }],
  [`${TALLY}.savings_rate_pct`, { code: "measure.savings_rate", rows: { flow: "net" }, sumIn: "net" }],
  ["cashflow complete_months.average_income", { ...BY_FLOW.income, code: "measure.average_income", sumIn: "income" }],
  ["cashflow complete_months.average_spending", { ...SPENT, code: "measure.average_spending", sumIn: "spending" }],
  [".* one_offs(.total)?", ONE_OFFS],
  [".* usual.income", "measure.usual_income"],
  [".* usual(.spending)?", spent("measure.usual_spending")],
  [".* against_usual.income", "measure.income_against_usual"],
  [
    "(monthly_review|explain_spike|anomalies) (.*\\.)?(against_usual.spending|delta|excess)",
    spent("measure.spending_against_usual"),
  ],
  ["monthly_review .*change_pct", "measure.percent_against_usual"],
  [
    "monthly_review (in|de)creases.spent|explain_spike (classes.|(other_)?merchants.|same_month_last_year.)?spent",
    ROUTINE,
  ],
  ["category_averages (categories.)?monthly_average", spent("measure.average_spending")],
  ["category_averages (categories.)?median", spent("measure.median_spending")],
  ["spending_by_category ((groups|categories|top_merchants).)?total", SPENT],
  ["year_review (top_\\w+.total|events.spent)|financial_insights months.(against_previous.)?total", SPENT],
  ["financial_insights months.against_previous.delta", spent("measure.spending_change")],
  ["financial_insights months.against_previous.change_pct", spent("measure.spending_change_percent")],
  ["kids_money children.(spent|categories.total|months.spent)", SPENT],

  ["query_totals ((groups|not_counted|rest).)?(compared.)?total|transactions_search total", totalOf],
  [
    "query_totals .*compared.difference",
    (place) => changeOf(place.around.measure === "average" ? "measure.change_in_average" : "measure.change", place),
  ],
  ["query_totals .*compared.change_pct", (place) => changeOf("measure.change_percent", place)],
  ["transactions_search money_in", oneWay("in")],
  ["transactions_search money_out", oneWay("out")],

  [".* expected_amount", "measure_of.recurring_amount"],
  [".* (series.yearly_amount|yearly_cost)", "measure_of.yearly_amount"],
  [".* monthly_cost", "measure_of.monthly_cost"],
  ["subscription\\w+ totals.monthly", "measure.subscriptions_monthly"],
  ["subscription\\w+ totals.yearly", "measure.subscriptions_yearly"],
  [".* (changes|price_history|price_steps).before", "measure_of.price_before"],
  [".* (changes|price_history|price_steps).after", "measure_of.price_after"],
  ["price_changes changes.yearly_impact", "measure_of.price_effect"],
  ["upcoming_bills (bills|subscriptions_billed_to_cards).amount", "measure_of.bill"],
  ["upcoming_bills total_due", "measure.bills"],
  ["upcoming_income (upcoming|next_payday).amount", "measure_of.income_expected"],
  ["upcoming_income total_expected", "measure.all_income_expected"],
  ["safe_to_spend (today|this_week|until_payday|this_month).amount", "measure.safe"],
  ["safe_to_spend daily_budget", "measure.safe_daily"],
  ["forecast (accounts.)?minimum.balance", "measure_of.forecast_lowest"],
  ["forecast (accounts.)?(end|path).balance", "measure_of.forecast"],
  ["forecast (accounts.)?(minimum|end|path).low", "measure_of.forecast_low"],
  ["recurring totals.monthly_spending", "measure.recurring_monthly"],
  ["recurring totals.yearly_spending", "measure.recurring_yearly"],
  [`rental_overview properties.(pnl|cashflow.months).(${PROPERTY_FIGURES.join("|")})`, ofProperty],
  ["goals goals.target", "measure_of.goal_target"],
  ["goals goals.saved", "measure_of.goal_saved"],
  ["goals goals.remaining", "measure_of.goal_left"],
  [".* loans.capital_due", "measure_of.loan_owed"],
  [".* loans.monthly_payment", "measure_of.loan_payment"],
  [".* loans.rate_pct", "measure_of.loan_rate"],
];

const PATTERNS = MEASURES.map(([pattern, measure]) => {
  // ".* " is any tool, and any fields before the ones named.
  const source = pattern.replace(/^\.\* /, String.raw`\w+ (\S*\.)?`);
  return [new RegExp(`^(${source})$`), measure] as const;
});

// The numbers that describe a total beside them.
const OF_A_TOTAL: Record<string, "count" | "share" | "average"> = {
  count: "count",
  transaction_count: "count",
  share_pct: "share",
  average: "average",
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

/** What the number at a place measures. A field that `MEASURES` does not list is described by its own name. */
export function measureOf(place: Place): Measure {
  const { keys, holder } = place;
  const key = keys.at(-1) ?? "";
  if (key === "amount" && typeof holder.ref === "number" && !("excess" in holder))
    return { code: "measure.transaction", rows: { ids: [holder.ref] } };
  return listed(place, keys) ?? ofATotal(place, key) ?? ofAnyField(place);
}

function listed(place: Place, keys: string[]): Measure | undefined {
  const path = `${place.call.tool} ${keys.filter((key) => key !== "other_currencies").join(".")}`;
  const measure = PATTERNS.find(([pattern]) => pattern.test(path))?.[1];
  if (typeof measure === "string") return { code: measure };
  return typeof measure === "function" ? measure(place) : measure;
}

function ofATotal(place: Place, key: string): Measure | undefined {
  const sumIn = "spent" in place.holder ? "spent" : "total";
  const [figure, total] = [OF_A_TOTAL[key], listed(place, [...place.keys.slice(0, -1), sumIn])];
  if (!figure || !total?.rows) return undefined;
  const { rows } = total;
  if (figure !== "share" && (rows.flow === "spending" || rows.direction === "out"))
    return { code: `measure.payments_${figure}`, rows, sumIn };
  if (figure !== "share" && !rows.flow && !rows.direction) return { code: `measure.all_${figure}`, rows, sumIn };
  return { code: `measure.${figure}`, of: nounOf(total), rows, sumIn };
}

// "Loans, refinancing (switch): net saving": the tool, the fields on the way, and the number's own.
function ofAnyField({ call, keys, holder }: Place): Measure {
  const words = keys.filter((key) => !/^(other_currencies|rest|other_merchants)$/.test(key)).map(fieldWords);
  const own = words.pop();
  const sections = words.filter((section) => !call.title.toLowerCase().includes(section));
  const sort = SORTS.map((key) => holder[key]).find(isText);
  const isPlain = sort && !sort.includes(".") && holder !== call.result;
  const of = `${[call.title, ...sections].join(", ")}${isPlain ? ` (${fieldWords(sort)})` : ""}: ${own}`;
  return {
    code: "measure.other",
    of,
    isSpending: /spen(t|ding)|^(category_averages|anomalies)/.test([call.tool, ...keys, isPlain && sort].join()),
  };
}

function fieldWords(key: string): string {
  return FIELD_WORDS[key] ?? labelOf(key.replace(/_pct$/, " in percent")).toLowerCase();
}
