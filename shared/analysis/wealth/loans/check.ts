import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import type { Loan } from "./loan.ts";
import { standingOf } from "./overview.ts";
import { penaltyFor } from "./penalty.ts";
import { INSURANCE_SWITCH, MORTGAGE_MOVES, ROUTES, type Route } from "./penalty-rules.ts";
import { prepaying, refinancing, reinsuring, rowsAfter } from "./scenarios.ts";
import { capitalOn, type Schedule } from "./schedule.ts";

/** The user's own quotes and plans, in major units. */
export interface Quotes {
  market_rate_pct?: number;
  new_term_months?: number;
  fees?: number;
  renegotiation_fees?: number;
  penalty?: number;
  prepay_amount?: number;
  prepay_date?: IsoDate;
  new_insurance_monthly?: number;
  current_insurance_monthly?: number;
  insurance_fees?: number;
}

type Case = Loan & { schedule: Schedule; today: IsoDate; country: string | null; quotes: Quotes };

// The rule of thumb for when a new rate is worth asking for.
const WORTH_ASKING = { gapPoints: 0.7, capital: 70_000, months: 120 };

/** What repaying, refinancing or reinsuring a loan would give, as far as the quotes allow. */
export function checkLoan({ today, settings }: HouseholdView, loan: Loan, quotes: Quotes) {
  const standing = standingOf(loan, today);
  const none = { ...standing, repay_now: null, hint: null, refinancing: [], prepayment: [], insurance: null };
  if (!loan.schedule || !standing.instalments_left) return none;
  const facts: Case = { ...loan, schedule: loan.schedule, today, country: settings.country, quotes };
  const capital = capitalOn(loan.schedule, today, loan.liability);
  const { amount, basis, rule } = penaltyOf(facts, today, capital);

  const wanted = {
    market_rate_pct: quotes.market_rate_pct === undefined,
    new_insurance_monthly: quotes.new_insurance_monthly === undefined,
    current_insurance_monthly: !loan.schedule.terms.insurance && quotes.current_insurance_monthly === undefined,
    early_repayment_penalty: amount === null,
  };
  return {
    ...none,
    missing: namesOf(wanted),
    repay_now: {
      penalty: amount,
      basis,
      rule: rule && { source: rule.source, summary: rule.summary, checked_for: rule.checkedFor },
    },
    hint: hintOf(facts, standing.rate_pct ?? 0, capital, standing.instalments_left),
    refinancing: refinancingOf(facts, capital, amount),
    prepayment: prepaymentOf(facts),
    insurance: insuranceOf(facts),
  };
}

function penaltyOf({ liability, schedule, country, quotes, currency }: Case, date: IsoDate, amount: Minor) {
  const penalty = penaltyFor(liability, schedule, { date, amount }, country);
  return quotes.penalty === undefined
    ? penalty
    : { ...penalty, amount: fromMajor(quotes.penalty, currency), basis: "contract" as const };
}

function hintOf({ quotes: { market_rate_pct }, currency }: Case, ratePct: number, capital: Minor, months: number) {
  const gap = market_rate_pct === undefined ? null : Number((ratePct - market_rate_pct).toFixed(3));
  const enough_capital = capital >= scaledThreshold(WORTH_ASKING.capital, currency);
  const enough_time = months >= WORTH_ASKING.months;
  return {
    rate_gap_points: gap,
    worth_asking_below_pct: Math.max(0, Number((ratePct - WORTH_ASKING.gapPoints).toFixed(3))),
    enough_capital,
    enough_time,
    worth_asking: gap === null ? null : gap >= WORTH_ASKING.gapPoints && enough_capital && enough_time,
  };
}

function refinancingOf(facts: Case, capital: Minor, exit: Minor | null) {
  const { liability, schedule, today, country, quotes, currency } = facts;
  if (quotes.market_rate_pct === undefined) return [];
  const offer = { capital, ratePct: quotes.market_rate_pct, months: quotes.new_term_months };
  const isLocalMortgage = liability.kind === "mortgage" && currency === "EUR";
  const routes: Route[] = [(isLocalMortgage && MORTGAGE_MOVES[country ?? ""]) || "refinance", "renegotiation"];
  return routes.map((route) => {
    const { paysPenalty, paysFees, source } = ROUTES[route];
    const feesName = route === "renegotiation" ? "renegotiation_fees" : "fees";
    const [penalty, fees] = [paysPenalty ? exit : 0, paysFees ? minorOrNull(quotes[feesName], currency) : 0];
    const costs_missing = namesOf({ early_repayment_penalty: penalty === null, [feesName]: fees === null });
    const outcome = refinancing(schedule, today, offer, (penalty ?? 0) + (fees ?? 0));
    return { route, source, penalty, fees, costs_missing, ...outcome };
  });
}

function prepaymentOf(facts: Case) {
  const { liability, schedule, today, quotes, currency } = facts;
  if (quotes.prepay_amount === undefined) return [];
  const date = quotes.prepay_date ?? today;
  if (date < today) throw userError("bad_arguments.prepay_date_past");
  // It comes before an instalment of its own day, unless that is today's, which counts as paid.
  const eve = date > today ? addDays(date, -1) : today;
  const amount = Math.min(fromMajor(quotes.prepay_amount, currency), capitalOn(schedule, eve, liability));
  if (amount === 0) return [];
  const penalty = penaltyOf(facts, eve, amount).amount;
  const costs_missing = namesOf({ early_repayment_penalty: penalty === null });
  return (["payment", "term"] as const).map((keep) => ({
    keep,
    date,
    amount,
    costs_missing,
    ...prepaying(schedule, { date: eve, amount, keep }, penalty ?? 0),
  }));
}

function insuranceOf({ liability, schedule, today, country, quotes, currency }: Case) {
  const current = minorOrNull(quotes.current_insurance_monthly, currency) ?? undefined;
  const offered = minorOrNull(quotes.new_insurance_monthly, currency);
  if (offered === null || (current === undefined && !schedule.terms.insurance)) return null;
  const fees = minorOrNull(quotes.insurance_fees, currency);
  return {
    source: (liability.kind === "mortgage" && INSURANCE_SWITCH[country ?? ""]) || null,
    costs_missing: namesOf({ insurance_fees: fees === null }),
    ...reinsuring(rowsAfter(schedule.rows, today), { current, offered }, fees ?? 0),
  };
}

function namesOf(flags: Record<string, boolean>): string[] {
  return Object.keys(flags).filter((name) => flags[name]);
}
