import { type Loan, loansOf } from "../wealth/loans/loan.ts";
import type { Inquiry } from "./inquiry.ts";
import { loanCostsIn } from "./rental/interest.ts";
import { propertiesOf } from "./rental/property.ts";

/** The mortgages of the year that finance no let property. */
export function homeLoans({ view, period }: Inquiry): Loan[] {
  const ofLetProperties = new Set(propertiesOf(view).flatMap(({ loans }) => loans));
  return loansOf(view).filter((loan) => {
    const { kind, start_date, end_date } = loan.liability;
    const isRunning = (start_date ?? period.to) <= period.to && (end_date ?? period.to) >= period.from;
    return kind === "mortgage" && isRunning && !ofLetProperties.has(loan);
  });
}

/** Whether the household has a mortgage of its own, or has said what one cost. */
export function hasHomeLoan(inquiry: Inquiry): boolean {
  return Boolean(inquiry.facts.mortgage_interest) || homeLoans(inquiry).length > 0;
}

/** The year's interest on some loans, from the lender's certificate or else their schedules, and the mean debt. */
export function interestOn(inquiry: Inquiry, loans: Loan[]) {
  const { view, period, table, facts, lacks } = inquiry;
  const costs = loans.length > 0 ? loanCostsIn(view, loans, period, table.currency) : null;
  return { interest: facts.mortgage_interest ?? costs?.interest ?? lacks("mortgage_interest"), debt: costs?.debt };
}
