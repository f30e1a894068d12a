import { sumBy } from "../../../base/collections/group.ts";
import { type Period, within } from "../../../base/dates/periods.ts";
import { percentOf } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { assetLine } from "../../scope/manual-totals.ts";
import { RUNNING_COSTS, totalsOf } from "./flows.ts";
import { loanCostsIn } from "./interest.ts";
import { expectedRent, isCovered } from "./months.ts";
import type { Property } from "./property.ts";

/** A property's year. The economic result counts the loan's interest and insurance, and not the capital repaid. */
export function resultOf(view: HouseholdView, property: Property, period: Period) {
  const totals = totalsOf(within(property.flows, period));
  const hasUnrecordedLoan = property.loans.length === 0 && totals.instalment > 0;
  const loan = hasUnrecordedLoan ? null : loanCostsIn(view, property.loans, period, property.currency);
  // Insurance that is debited apart may also be written in the loan's file: it counts once.
  const borrower_insurance = totals.borrower_insurance || (loan?.insurance ?? 0);
  const running = sumBy(RUNNING_COSTS, (cost) => totals[cost]);
  const covered = isCovered(view, property, period);
  const complete = covered && period.to < view.today;

  const isWholeYear = complete && (property.asset.purchase_date ?? period.from) <= period.from;
  const yearlyRent = isWholeYear ? totals.rent : (expectedRent(property) ?? 0) * 12;
  const { value } = assetLine(view, property.asset);
  return {
    ...totals,
    period,
    covered,
    complete,
    borrower_insurance,
    interest: loan?.interest ?? null,
    principal_repaid: loan?.principal ?? null,
    // Interest for the whole period against the rent of a part of it would be no result at all.
    economic_result: loan && covered ? totals.rent - running - loan.interest - borrower_insurance : null,
    gross_yield_pct: value && (isWholeYear || yearlyRent > 0) ? percentOf(yearlyRent, value) : null,
    yield_from_expected_rent: !isWholeYear,
  };
}
