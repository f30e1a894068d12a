import { sumBy } from "../../../base/collections/group.ts";
import { addDays, daysBetween, type IsoDate } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import { type Minor, percentOf } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { assetLine } from "../../scope/manual-totals.ts";
import { capitalOf, hasEnded, type Loan } from "../../wealth/loans/loan.ts";
import { refinancing } from "../../wealth/loans/scenarios.ts";
import type { Property } from "./property.ts";

/** The user's own figures for a new loan. */
export interface Offer {
  ratePct: number | null;
  date: IsoDate | null;
  fees: Minor | null;
}

const GAP_WORTH_ASKING = 0.5;
const FRESH_DAYS = 30;

/** What a property is worth net of its loans, and whether their rates are worth renegotiating. */
export function indicatorsOf(view: HouseholdView, property: Property, offer: Offer) {
  const { value, stale } = assetLine(view, property.asset);
  const loans = property.loans.map((loan) => loanLine(view, property, loan, offer));
  const isDebtKnown = !hasUnrecordedLoan(view, property) && loans.every(({ capital_due }) => capital_due !== null);
  const debt = isDebtKnown ? sumBy(loans, ({ capital_due }) => capital_due ?? 0) : null;
  const isKnown = value !== null && debt !== null;
  const isOld = !offer.date || daysBetween(offer.date, view.today) > FRESH_DAYS;
  return {
    value,
    value_stale: stale,
    capital_due: debt,
    equity: isKnown ? value - debt : null,
    loan_to_value_pct: isKnown ? percentOf(debt, value) : null,
    market_rate: offer.ratePct === null ? null : { rate_pct: offer.ratePct, as_of: offer.date, stale: isOld },
    loans,
  };
}

/** Whether instalments were paid in the last year on a loan that the memory does not tie to the property. */
export function hasUnrecordedLoan({ today }: HouseholdView, { loans, flows }: Property): boolean {
  return loans.length === 0 && within(flows, { from: addDays(today, -365) }).some(({ kind }) => kind === "instalment");
}

/** Whether a running loan is tied to the property, and none of its instalments is among the property's payments. */
export function hasUnseenLoan(view: HouseholdView, { loans, flows }: Property): boolean {
  return loans.some((loan) => !hasEnded(loan, view.today)) && !flows.some(({ kind }) => kind === "instalment");
}

function loanLine({ today }: HouseholdView, property: Property, loan: Loan, { ratePct, fees }: Offer) {
  const capital = loan.currency === property.currency ? (capitalOf(loan, today)?.amount ?? null) : null;
  const rate = loan.liability.rate?.nominal ?? null;
  const gap = rate === null || ratePct === null ? null : Number((rate - ratePct).toFixed(3));
  const isCheaper = ratePct !== null && (gap ?? 0) > 0;
  const renewed =
    isCheaper && capital && loan.schedule ? refinancing(loan.schedule, today, { capital, ratePct }, 0) : null;
  return {
    loan: loan.id,
    capital_due: capital,
    rate_pct: rate,
    gap_points: gap,
    worth_renegotiating: gap === null ? null : gap >= GAP_WORTH_ASKING && capital !== 0,
    estimated_interest_saved: renewed?.gross_saving ?? null,
    estimated_gain_after_fees: renewed && fees !== null ? renewed.gross_saving - fees : null,
  };
}
