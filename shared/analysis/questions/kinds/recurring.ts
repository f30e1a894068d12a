import { groupOf, UNCATEGORIZED } from "../../../base/categories/tree.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { latestOf } from "../../recurring/pattern.ts";
import { recurringOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import type { Draft } from "../draft.ts";
import { mayNameMerchant } from "../naming.ts";
import { hasFile } from "../unexplained.ts";

const GROUPS = ["housing", "subscriptions", "insurance", "debt"];
const LOANS = /^debt\.|^housing\.(?:mortgage|rental_property_loan)$/;
const FEWEST_PAYMENTS = 3;

/** A question for each monthly commitment that has no liability or contract file. */
export function recurringDrafts(view: HouseholdView): Draft[] {
  const asked = recurringOf(view).filter(
    (series) =>
      needsFile(series) &&
      !hasFile(view, latestOf(series.payments)) &&
      mayNameMerchant(view, latestOf(series.payments)),
  );
  return asked.map(({ id, merchant, account, category, payments, yearlyMinor, currency }): Draft => {
    const isLoan = LOANS.test(category ?? "");

    return {
      kind: "recurring",
      // Not the series' id, which changes when older statements are imported.
      subject: `${account.id}:${merchant.key}`,

      evidence: { merchant: merchant.name, series: id, count: payments.length, last: latestOf(payments).date },
      suggested_target: { file: isLoan ? "liabilities/" : "contracts/" },
      stake: { minor: yearlyMinor, currency },
    };
  });
}

function needsFile(series: Series): boolean {
  const { direction, cadence, fixed, payments, status, category } = series;
  const isSteady = cadence === "monthly" && fixed && payments.length >= FEWEST_PAYMENTS && status !== "ended";
  // A card's bill is debt too, but has no file to write.
  const isCommitment = GROUPS.includes(groupOf(category ?? UNCATEGORIZED)) && category !== "debt.credit_card";
  return direction === "out" && isSteady && isCommitment;
}
