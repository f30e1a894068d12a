import type { ToolResult } from "../../../functions/api-types.ts";
import { type Household, useRecordName } from "../../api/household.ts";
import { percent } from "../../format/figures.ts";
import { accountTypeLabel, label } from "../../format/labels.ts";
import { wealth } from "../../messages/en/wealth.ts";
import { t } from "../../messages/text.ts";

export type Loan = ToolResult<"loans_overview">["loans"][number];

type Kind = ToolResult<"net_worth">["items"][number]["kind"];
type AccountType = Household["accounts"][number]["type"];

export const KEEP_CHOICES = (["payment", "term"] as const).map((keep) => [keep, t(`wealth.keep.${keep}`)] as const);

/** The label of the kind of an account, an asset or a loan. */
export function kindLabel(kind: Kind): string {
  return accountTypeLabel(kind) ?? t(`wealth.kind.${kind as Exclude<Kind, AccountType>}`);
}

/** A loan is often called after what it bought, so "house" becomes "House mortgage". */
function loanInWords(liability: string, kind = ""): string {
  const name = label(liability);
  return /loan|mortgage|lease|credit/.test(liability) ? name : t("wealth.loan_name", { name, kind });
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

/** Words for the fields that a tool reports as missing. A field that the catalogue lacks keeps its key. */
export function fieldNames(fields: string[]): string[] {
  return fields.map((field) => (`wealth.field.${field}` in wealth ? t(`wealth.field.${field as "value"}`) : field));
}

/** An interest rate, with up to three decimals as in a contract. */
export function rate(value: number): string {
  return percent(value, { decimals: 3 });
}
