import type { HouseholdView } from "../../../view/household/view.ts";
import { latestOf } from "../../recurring/pattern.ts";
import type { Series } from "../../recurring/series.ts";
import type { Draft } from "../draft.ts";
import { mayNameMerchant } from "../naming.ts";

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
