import { groupOf, UNCATEGORIZED } from "../../../base/categories/tree.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { hasAgreement } from "../../recurring/agreements.ts";
import { latestOf } from "../../recurring/pattern.ts";
import { recurringOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import type { Draft } from "../draft.ts";
import { mayNameMerchant } from "../naming.ts";

const GROUPS = ["housing", "subscriptions", "insurance", "debt"];
const LOANS = /^debt\.|^housing\.(?:mortgage|rental_property_loan)$/;
const FEWEST_PAYMENTS = 3;

/** A question for each monthly commitment that has no liability or contract file. */
export function recurringDrafts(view: HouseholdView): Draft[] {
  const asked = recurringOf(view).filter(
    (series) =>
      needsFile(series) &&
      !hasAgreement(view.memory, latestOf(series.payments)) &&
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

/** The question of how much a subscription is used, which no bank row can tell. Only the coach raises it. */
export function usageDraft(view: HouseholdView, series: Series): Draft {
  const { id, merchant, payments, yearlyMinor, currency } = series;
  const latest = latestOf(payments);
  const name = mayNameMerchant(view, latest) ? merchant.name : null;
  const stake = { minor: yearlyMinor, currency };
  const contract = view.memory.contracts.find((candidate) => candidate.id === series.contract?.id);
  return {
    kind: "usage",
    subject: id,

    evidence: { ...(name && { merchant: name }), series: id, transaction: latest.id },
    suggested_target: contract ? { file: contract.file, field: "usage" } : { file: "contracts/" },
    stake,
  };
}
