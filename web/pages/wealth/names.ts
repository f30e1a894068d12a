import type { ToolResult } from "../../../functions/api-types.ts";
import { useRecordName } from "../../api/household.ts";
import { percent } from "../../format/figures.ts";
import { accountTypeLabel, label } from "../../format/labels.ts";

export type Loan = ToolResult<"loans_overview">["loans"][number];

const KINDS: Record<string, string> = {
  life_insurance_savings: "Life insurance",
  real_estate: "Property",
  real_estate_rental: "Let property",
  vehicle: "Vehicle",
  loa: "Lease with option to buy",
  lld: "Lease",
  bnpl: "Buy now, pay later",
};

// The fields and arguments whose own name does not read well.
const FIELDS: Record<string, string> = {
  "rate.nominal": "interest rate",
  rate_pct: "interest rate",
  principal: "amount borrowed",
  term_months: "length",
  outstanding: "amount still owed",
  outstanding_as_of: "date of the amount still owed",
  payment_match: "words that the bank shows for its payments",
  initial_km: "odometer at the start",
  odometer: "odometer reading",
  mileage_limit_km: "mileage limit",
  excess_km_fee: "fee for each extra kilometre",
  insurance_fees: "cost of changing insurer",
  renegotiation_fees: "lender's fee",
  as_of: "date of the value",
};

export const KEEP_CHOICES = [
  ["payment", "Same instalment, ending sooner"],
  ["term", "Same end, lower instalment"],
] as const;

/** The kind of an account, an asset or a loan. */
export function kindLabel(kind: string): string {
  return KINDS[kind] ?? accountTypeLabel(kind) ?? label(kind);
}

/** A loan is often called after what it bought, so "house" becomes "House mortgage". */
function loanInWords(liability: string, kind?: string): string {
  if (/loan|mortgage|lease|credit/.test(liability)) return label(liability);
  const noun = kind === "mortgage" ? kind : kind === "loa" || kind === "lld" ? "lease" : "loan";
  return `${label(liability)} ${noun}`;
}

/** An account, an asset or a loan, as a tool names it. */
export interface Named {
  account?: string;
  asset?: string;
  liability?: string;
  kind?: string;
}

/** Gives the name of an account, an asset or a loan. */
export function useNameOf(): (item: Named) => string {
  const recordName = useRecordName();
  return ({ account, asset, liability, kind }) => {
    if (liability) return recordName("liabilities", liability, loanInWords(liability, kind));
    return asset ? recordName("assets", asset) : (account ?? "");
  };
}

/** Fields that a tool lacks, as in "the interest rate and the start date". */
export function fieldsInWords(fields: string[]): string {
  return new Intl.ListFormat("en-GB").format(
    fields.map((field) => `the ${FIELDS[field] ?? field.replace(/[._]/g, " ")}`),
  );
}

/** A rate as a contract has it. */
export function rate(value: number): string {
  return percent(value, { decimals: 3 });
}
