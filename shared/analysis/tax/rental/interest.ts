import { sumBy } from "../../../base/collections/group.ts";
import { addDays } from "../../../base/dates/dates.ts";
import { type Period, within } from "../../../base/dates/periods.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Loan } from "../../wealth/loans/loan.ts";

/** What some loans have cost in a period up to today, by their schedules. Null if one of them cannot tell. */
export function loanCostsIn(view: HouseholdView, loans: Loan[], period: Period, currency: Currency) {
  const past = period.to < view.today ? period : { ...period, to: view.today };
  const tables = loans.map((loan) => rowsIn(loan, past, currency));
  if (!tables.every((rows) => rows !== null)) return null;
  const rows = tables.flat();
  return {
    interest: sumBy(rows, ({ interest }) => interest),
    insurance: sumBy(rows, ({ insurance }) => insurance),
    principal: sumBy(rows, ({ principal }) => principal),
    /** The mean capital owed. */
    debt: sumBy(tables, (own) => sumBy(own, ({ opening }) => opening) / Math.max(1, own.length)),
  };
}

function rowsIn({ liability: loan, schedule }: Loan, period: Period, currency: Currency) {
  if ((loan.end_date ?? period.from) < period.from || (loan.start_date ?? period.to) > period.to) return [];
  if (schedule?.currency !== currency) return null;
  // A schedule that is rolled forward from the lender's figure knows nothing of the instalments before it.
  const startsLate = schedule.basis === "outstanding" && schedule.rows[0]?.date === schedule.terms.firstDue;
  if (startsLate && (loan.outstanding_as_of ?? period.from) > addDays(period.from, -1)) return null;
  return within(schedule.rows, period);
}
