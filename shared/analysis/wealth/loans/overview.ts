import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { alertsOf } from "./alerts.ts";
import type { Instalment } from "./amortize.ts";
import { aprcOf } from "./aprc.ts";
import { lastDueDate } from "./due-dates.ts";
import { inferFrom } from "./inference.ts";
import { leaseView, missingForLease } from "./lease.ts";
import { capitalOf, hasEnded, type Loan } from "./loan.ts";
import { canSeePayments, paymentsOf, usualPayment } from "./payments.ts";
import { rowsAfter } from "./scenarios.ts";
import { isLease, missingForSchedule } from "./schedule.ts";
import { rateOn } from "./terms.ts";

/** Where a loan stands today. */
export function standingOf(loan: Loan, today: IsoDate) {
  const { liability, schedule, currency } = loan;
  const left = schedule && rowsAfter(schedule.rows, today);
  const capital = capitalOf(loan, today);
  const ended = hasEnded(loan, today);
  return {
    liability: loan.id,
    kind: liability.kind,
    currency,
    ended,
    missing: ended ? [] : missingOf(loan),
    approximate: schedule?.approximate ?? false,
    rate_pct: rateOn(liability, today),
    capital_due: capital?.amount ?? null,
    capital_basis: capital?.basis ?? null,
    capital_as_of: capital?.as_of ?? null,
    monthly_payment: ended ? 0 : usualPayment(loan, addDays(today, 1)),
    next_date: left?.[0]?.date ?? null,
    end_date: schedule?.rows.at(-1)?.date ?? lastDueDate(liability),
    instalments_left: left?.length ?? null,
    interest_left: left && sumBy(left, (row) => row.interest),
    insurance_left: left && schedule.terms.insurance ? sumBy(left, (row) => row.insurance) : null,
  };
}

/** Where a loan stands, with its yearly sums, its payments, its alerts and suggestions for missing fields. */
export function overviewOf(view: HouseholdView, loan: Loan) {
  const { liability, schedule, link } = loan;
  const payments = paymentsOf(view).get(loan)?.matched ?? [];
  const standing = standingOf(loan, view.today);
  return {
    ...standing,
    missing: [...standing.missing, ...(canSeePayments(loan) || standing.ended ? [] : ["payment_match"])],
    schedule_status: statusOf(loan),
    stated_aprc_pct: liability.rate?.taeg ?? null,
    computed_aprc_pct: isLease(liability) ? null : aprcOf(liability, loan.currency),
    by_year: schedule ? byYear(schedule.rows) : [],
    linked_account: link && { account: link.account.name, inferred: link.basis !== "declared", basis: link.basis },
    payments,
    alerts: alertsOf(view, loan),
    suggestions: inferFrom(loan, payments),
    lease: isLease(liability) ? leaseView(loan, view.today) : null,
  };
}

/** A schedule's sums for each calendar year. */
function byYear(rows: Instalment[]) {
  return [...groupBy(rows, ({ date }) => Number(date.slice(0, 4)))].map(([year, own]) => ({
    year,
    instalments: own.length,
    interest: sumBy(own, (row) => row.interest),
    insurance: sumBy(own, (row) => row.insurance),
    capital: sumBy(own, (row) => row.principal + row.prepaid),
  }));
}

function statusOf({ liability, schedule }: Loan) {
  if (isLease(liability)) return "lease" as const;
  return schedule ? (`from_${schedule.basis}` as const) : ("missing_fields" as const);
}

function missingOf({ liability, schedule }: Loan): string[] {
  if (isLease(liability)) return missingForLease(liability);
  // A schedule cannot start from the lender's figure without its day.
  if (schedule) return liability.outstanding != null && !liability.outstanding_as_of ? ["outstanding_as_of"] : [];
  const missing = missingForSchedule(liability);
  // With every field there, the stated payment does not cover the interest, so only an end can settle it.
  return missing.length > 0 ? missing : ["end_date"];
}
