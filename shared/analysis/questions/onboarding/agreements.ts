import { wordsOf } from "../../../base/text/words.ts";
import type { InFile } from "../../../home/memory/memory.ts";
import { parsePath, valueAt } from "../../../home/memory/paths.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringOf } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import { seriesWithoutContract } from "../../subscriptions/cancellation/subjects.ts";
import { isLease } from "../../wealth/loans/schedule.ts";
import { type Findings, type Gap, gapIf, quoted } from "./gaps.ts";

// Fields that are joined by a bar say the same thing, so one of them is enough.
const EVERY_LIABILITY = ["lender", "start_date", "end_date|term_months", "monthly_payment", "payment_match"];
const LOAN = [...EVERY_LIABILITY, "outstanding", "outstanding_as_of"];
const MORTGAGE = [...LOAN, "principal", "rate.nominal", "insurance.monthly|insurance.rate_pct"];
const LEASE = [...EVERY_LIABILITY, "residual_value", "mileage_limit_km", "excess_km_fee"];
const CONTRACT = ["provider", "billing.amount", "renewal|commitment_end", "notice_period_days"];

/** Every field that the checklist can ask for. */
export const ASKED_FIELDS = [...new Set([...MORTGAGE, ...LEASE, ...CONTRACT].map(firstOf)), "owner", "purpose"];

/** A file for each loan that is being repaid, with what its kind needs. */
export function loanFindings(view: HouseholdView): Findings {
  const { liabilities } = view.memory;
  const unfiled = recurringOf(view).filter(
    ({ kind, status, liability }) => kind === "loan" && status !== "ended" && !liability,
  );
  const gaps = [
    ...gapIf(view.accounts.length === 0, "no_statements"),
    ...unfiled.map(noLiability),
    ...liabilities.flatMap((liability) => lackingFields("liability", liability, fieldsOf(liability))),
  ];
  return { gaps, begun: liabilities.length > 0 };
}

/** A file for each series that looks like a contract's, with its key terms. */
export function contractFindings(view: HouseholdView): Findings {
  const { contracts } = view.memory;
  const gaps = [
    ...gapIf(view.accounts.length === 0, "no_statements"),
    ...seriesWithoutContract(view).map(
      ({ id, merchant }): Gap => ({ code: "no_contract", about: { series: id, merchant: merchant.name } }),
    ),
    ...contracts.flatMap((contract) => lackingFields("contract", contract, CONTRACT)),
  ];
  return { gaps, begun: contracts.length > 0 };
}

function fieldsOf(liability: Liability): string[] {
  // A long-term rental has no option to buy, and so no residual value.
  if (isLease(liability)) return LEASE.filter((field) => liability.kind === "loa" || field !== "residual_value");
  return liability.kind === "mortgage" ? MORTGAGE : LOAN;
}

function noLiability({ id, merchant, category }: Series): Gap {
  const kind = /mortgage|property_loan/.test(category ?? "") ? "mortgage" : "KIND";
  const slug =
    wordsOf(merchant.name)
      .join("-")
      .replace(/[^a-z0-9-]/g, "")
      .replace(/^-+/, "") || "ID";
  const fields = [`lender=${merchant.name}`, `payment_match=${merchant.key.replace(/[^\p{L}\p{N} ]/gu, ".")}`];
  return {
    code: "no_liability",
    about: { series: id, merchant: merchant.name },
    command: `coach memory new liability ${slug} --kind ${kind} ${fields.map(quoted).join(" ")}`,
  };
}

function lackingFields(what: "liability" | "contract", item: InFile<{ id: string }>, wanted: string[]): Gap[] {
  const isUnset = (path: string) => valueAt(item, parsePath(path)) == null;
  const fields = wanted.filter((paths) => paths.split("|").every(isUnset)).map(firstOf);
  if (fields.length === 0) return [];
  const command = `coach memory set ${quoted(item.file)} ${fields[0]} VALUE`;
  return [{ code: `${what}_fields`, about: { [what]: item.id }, fields, command }];
}

function firstOf(paths: string): string {
  return paths.split("|")[0] as string;
}
