import { median } from "../../../base/collections/statistics.ts";
import { fromMajor, type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { instalmentFor, monthlyCharge, monthsToRepay } from "./amortize.ts";
import { rateWhere } from "./aprc.ts";
import { dueDatesAfter, dueDatesOf } from "./due-dates.ts";
import type { Loan } from "./loan.ts";
import { isLease } from "./schedule.ts";
import { LONGEST_TERM } from "./terms.ts";

export const CONFIDENCES = ["high", "medium", "low"] as const;

/** Missing fields as the payments suggest them. They are proposals: no figure rests on them. */
export interface Inference {
  inferred: true;
  confidence: (typeof CONFIDENCES)[number];
  debits: number;
  monthly_payment?: Minor;
  payment_day?: number;
  principal?: Minor;
  rate_nominal?: number;
  term_months?: number;
}

const STEADY_WITHIN = 0.02;

/** What a loan's last twelve debits suggest for the fields that its file lacks, or null if nothing. */
export function inferFrom(loan: Loan, payments: Transaction[]): Inference | null {
  const debits = payments.slice(-12);
  const middle = median(debits.map(({ amountMinor }) => -amountMinor));
  if (middle === null) return null;
  const [payment, { liability }] = [roundHalfAway(middle), loan];
  const insurance = insuranceOf(loan);
  const day = Math.round(median(debits.map(({ date }) => Number(date.slice(8)))) ?? 1);
  const fields = {
    ...(liability.monthly_payment == null && { monthly_payment: payment }),
    ...(!dueDatesAfter(liability, "1970-01-01") && { payment_day: day }),
    ...(!isLease(liability) && !loan.schedule && thirdTerm(loan, payment - (insurance ?? 0))),
  };
  if (Object.keys(fields).length === 0) return null;
  const usual = debits.filter(({ amountMinor }) => Math.abs(amountMinor + payment) <= payment * STEADY_WITHIN);
  const isSteady = usual.length >= debits.length * 0.8;
  return {
    inferred: true,
    confidence: confidenceOf(debits.length, isSteady, insurance !== null),
    debits: debits.length,
    ...fields,
  };
}

function confidenceOf(count: number, isSteady: boolean, knowsInsurance: boolean): Inference["confidence"] {
  if (count < 3 || !isSteady) return "low";
  return count >= 6 && knowsInsurance ? "high" : "medium";
}

function insuranceOf({ liability: { insurance, principal, outstanding }, currency }: Loan): Minor | null {
  if (insurance?.monthly != null) return fromMajor(insurance.monthly, currency);
  const base = minorOrNull(insurance?.basis === "outstanding" ? outstanding : principal, currency);
  return insurance?.rate_pct == null || base === null ? null : monthlyCharge(base, insurance.rate_pct);
}

/** Works out whichever of capital, rate and term a loan's file lacks, from the other two and the instalment. */
function thirdTerm({ liability, currency }: Loan, instalment: Minor): Partial<Inference> {
  const { outstanding, outstanding_as_of, deferral } = liability;
  // A deferral breaks the relation between the four.
  if (instalment <= 0 || deferral?.months) return {};
  const principal = minorOrNull(liability.principal, currency);
  const ratePct = liability.rate?.nominal ?? null;
  const months = liability.term_months ?? dueDatesOf(liability)?.months ?? null;

  if (ratePct === null) {
    if (principal && months) return rateFor(principal, months, instalment);
    const monthsLeft = outstanding_as_of && dueDatesAfter(liability, outstanding_as_of)?.months;
    return outstanding && monthsLeft ? rateFor(fromMajor(outstanding, currency), monthsLeft, instalment) : {};
  }
  if (principal && !months) {
    const term = monthsToRepay(principal, ratePct, instalment);
    return term <= LONGEST_TERM ? { term_months: term } : {};
  }
  if (principal !== null || !months) return {};
  // Instalments are proportional to the capital, so a large one gives the ratio.
  const large = 10 ** 12;
  return { principal: roundHalfAway(instalment * (large / instalmentFor(large, ratePct, months))) };
}

function rateFor(capital: Minor, months: number, instalment: Minor): Partial<Inference> {
  const rate = rateWhere((ratePct) => instalmentFor(capital, ratePct, months) - instalment);
  return rate === null || rate > 100 ? {} : { rate_nominal: Number(rate.toFixed(2)) };
}
