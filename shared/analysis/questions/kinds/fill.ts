import type { InFile } from "../../../home/memory/memory.ts";
import { parsePath, valueAt } from "../../../home/memory/paths.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import type { Draft } from "../draft.ts";
import { labelled } from "../naming.ts";

/** The fields that are worth a question, and what people call them. */
export const KEY_FIELDS = {
  principal: "amount borrowed",
  start_date: "start date",
  end_date: "end date",
  monthly_payment: "monthly payment",
  "rate.nominal": "interest rate",
  outstanding: "capital still owed",
  residual_value: "purchase option price",
  mileage_limit_km: "mileage limit",
  provider: "provider",
  "billing.amount": "price",
  "billing.period": "billing period",
  renewal: "renewal date",
  notice_period_days: "notice period",
  value: "value",
  as_of: "valuation date",
};

type Field = keyof typeof KEY_FIELDS;

const SCHEDULE: Field[] = ["start_date", "end_date", "monthly_payment"];
const LOAN: Field[] = ["principal", ...SCHEDULE, "rate.nominal", "outstanding"];
const CONTRACT: Field[] = ["provider", "billing.amount", "billing.period", "renewal", "notice_period_days"];

// A lease has no capital and no rate, and paying later is mostly free of interest.
const OF_LIABILITY: Record<Liability["kind"], Field[]> = {
  mortgage: LOAN,
  car_loan: LOAN,
  consumer_loan: LOAN,
  bnpl: [...SCHEDULE, "outstanding"],
  loa: [...SCHEDULE, "residual_value", "mileage_limit_km"],
  lld: [...SCHEDULE, "mileage_limit_km"],
};

// Fields that say the same in another way.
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
    ...liabilities.flatMap((liability) => liabilityDrafts(view, liability)),
    ...contracts.flatMap((contract) => draftsFor(view, "contract", contract, CONTRACT)),
    ...byHand.flatMap((asset) => draftsFor(view, "asset", { ...asset, file: "assets.yaml" }, ["value", "as_of"])),
  ];
}

/** The question on one liability's missing fields, if it lacks any. */
export function liabilityDrafts(view: HouseholdView, liability: InFile<Liability>): Draft[] {
  return draftsFor(view, "liability", liability, OF_LIABILITY[liability.kind]);
}

const TOPICS = { liability: "Loans", contract: "Contracts", asset: "Assets" };

function draftsFor(
  view: HouseholdView,
  kind: keyof typeof TOPICS,
  item: InFile<{ id: string }>,
  fields: Field[],
): Draft[] {
  const has = (path: string | undefined) => path !== undefined && valueAt(item, parsePath(path)) != null;
  const missing = fields.filter((field) => !has(field) && !has(STAND_INS[field]));
  if (missing.length === 0) return [];
  const names = new Intl.ListFormat("en-GB").format(missing.map((field) => KEY_FIELDS[field]));
  const thing = labelled(view, kind === "liability" ? "loan" : kind, item.id);
  return [
    {
      kind: "fill",
      subject: `${kind}:${item.id}`,
      topic: TOPICS[kind],
      question: `What ${missing.length === 1 ? "is" : "are"} the ${names} of ${thing}?`,
      evidence: { [kind]: item.id, missing: missing.join(" ") },
      suggested_target: { file: item.file, field: `${kind === "asset" ? `assets[${item.id}].` : ""}${missing[0]}` },
    },
  ];
}
