import type { InFile } from "../../../home/memory/memory.ts";
import { parsePath, valueAt } from "../../../home/memory/paths.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";

type Field = (typeof KEY_FIELDS)[number];

const SCHEDULE = ["start_date", "end_date", "monthly_payment"] as const;
const LOAN = ["principal", ...SCHEDULE, "rate.nominal", "outstanding"] as const;
const CONTRACT = ["provider", "billing.amount", "billing.period", "renewal", "notice_period_days"] as const;

/** The fields that are worth a question. */
export const KEY_FIELDS = [...LOAN, "residual_value", "mileage_limit_km", ...CONTRACT, "value", "as_of"] as const;

// A lease has no capital and no rate, and paying later is mostly free of interest.
const OF_LIABILITY: Record<Liability["kind"], readonly Field[]> = {
  mortgage: LOAN,
  car_loan: LOAN,
  consumer_loan: LOAN,
  bnpl: [...SCHEDULE, "outstanding"],
  loa: [...SCHEDULE, "residual_value", "mileage_limit_km"],
  lld: [...SCHEDULE, "mileage_limit_km"],
};

// A field does not count as missing if the one listed beside it is set.
const STAND_INS: Partial<Record<Field, string>> = {
  end_date: "term_months",
  value: "balance",
  renewal: "commitment_end",
};

/** A question for each liability, contract and asset that lacks key fields. */
export function fillDrafts(view: HouseholdView): Draft[] {
  const { liabilities, contracts, assets } = view.memory;
  const byHand = assets.filter(({ connected }) => !connected);
  return [
    ...liabilities.flatMap(liabilityDrafts),
    ...contracts.flatMap((contract) => draftsFor("contract", contract, CONTRACT)),
    ...byHand.flatMap((asset) => draftsFor("asset", { ...asset, file: "assets.yaml" }, ["value", "as_of"])),
  ];
}

/** The question on one liability's missing fields, if it lacks any. */
export function liabilityDrafts(liability: InFile<Liability>): Draft[] {
  return draftsFor("liability", liability, OF_LIABILITY[liability.kind]);
}

function draftsFor(
  kind: "liability" | "contract" | "asset",
  item: InFile<{ id: string }>,
  fields: readonly Field[],
): Draft[] {
  const has = (path: string | undefined) => path !== undefined && valueAt(item, parsePath(path)) != null;
  const missing = fields.filter((field) => !has(field) && !has(STAND_INS[field]));
  if (missing.length === 0) return [];

  return [
    {
      kind: "fill",
      subject: `${kind}:${item.id}`,

      evidence: { [kind]: item.id, missing: missing.join(" ") },
      suggested_target: { file: item.file, field: `${kind === "asset" ? `assets[${item.id}].` : ""}${missing[0]}` },
    },
  ];
}
