import { z } from "zod";
import { fromMajor } from "../../base/money/amount.ts";
import { count, currency, date, text } from "../../home/memory/schemas/parts.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { currencyOfItem } from "../scope/manual-totals.ts";
import { KEY_FIELDS } from "./kinds/fill.ts";

/** Every field that a question can say is missing. */
export const MISSING_FIELDS = [...KEY_FIELDS, "owner", "purpose"];

// The file can be edited by hand, so a value that is not what it should be is left out.
const ifValid = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const evidenceSchema = z.object({
  merchant: ifValid(text),
  member: ifValid(text),
  liability: ifValid(text),
  contract: ifValid(text),
  asset: ifValid(text),
  series: ifValid(text.regex(/^rec_[0-9a-f]{10}$/)),
  missing: ifValid(text),
  account: ifValid(count),
  transaction: ifValid(count),
  count: ifValid(count),
  counterparties: ifValid(count),
  date: ifValid(date),
  first: ifValid(date),
  last: ifValid(date),
});

/** A generated question's evidence as typed facts, which can be shown to a model where its sentence cannot. */
export function factsOf(view: HouseholdView, { evidence }: Pick<Question, "evidence">) {
  const { account, missing, ...facts } = evidenceSchema.parse(evidence ?? {});
  return {
    ...facts,
    account: view.accounts.find(({ id }) => id === account)?.name,
    missing: missing?.split(" ").filter((field) => MISSING_FIELDS.includes(field)),
  };
}

/** A question's stake in minor units: of the currency in its evidence, else of the household's. */
export function stakeOf(view: HouseholdView, { stake, evidence }: Question) {
  if (stake == null) return undefined;
  const code = currencyOfItem(view, ifValid(currency).parse(evidence?.currency));
  return { stake: fromMajor(stake, code), currency: code };
}
