import { z } from "zod";
import { currencyOfItem } from "../../analysis/scope/manual-totals.ts";
import { type Candidate, candidatesOf } from "../../analysis/tax/candidates.ts";
import { FACTS, howToRecord } from "../../analysis/tax/facts.ts";
import { isAbroad, type TaxYear } from "../../analysis/tax/inquiry.ts";
import { TAX_NOTES } from "../../analysis/tax/notes.ts";
import { FOUND_BY, tagOf } from "../../analysis/tax/payments.ts";
import { knownCountry, propertiesOf } from "../../analysis/tax/rental/property.ts";
import { RULE_KINDS, type Rule } from "../../analysis/tax/rule.ts";
import { lookUpYear, TAX_TABLES } from "../../analysis/tax/tables.ts";
import { userError } from "../../base/errors/user-error.ts";
import { rule } from "../../base/messages/issues.ts";
import { isCountry } from "../../base/money/countries.ts";
import type { Audience } from "../../view/household/lens.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { periodField } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { householdWarnings, periodWarnings, warningList } from "../warnings.ts";
import * as tax from "./tax-fields.ts";

// The largest payments of each candidate. A model has 24,000 characters for all of them.
const EVIDENCE_FOR_A_MODEL = 6;

const known = field.amount.nullable();
const named = { rule: field.wording, title: field.wording };

const candidate = z.object({
  ...named,
  kind: z.enum(RULE_KINDS).describe("A deduction comes off income; the others off the tax, or are paid out"),
  refundable: z.boolean(),
  terms: field.wording,
  ...tax.authority,
  rate_pct: z.number().nullable(),
  ceiling: known.describe("The most that counts; null if there is none, or it needs a missing fact"),
  paid: field.amount.describe("The payments found, net of refunds"),
  eligible: known.describe("What the rate applies to; for a deduction, what comes off income"),
  estimated_saving: known.describe("Null until a missing fact is recorded"),
  payments: z.int(),
  evidence: z
    .array(
      z.object({
        ref: field.transactionRef,
        date: field.isoDate,
        amount: field.amount,
        payee: field.ownerText,
        found_by: z.enum(FOUND_BY),
      }),
    )
    .describe("Largest first; a model gets the first six"),
  tag: field.wording,
  documents: tax.sentences,
  missing: z.array(tax.factName),
  notes: tax.sentences,
});

const output = z.object({
  status: tax.taxStatus,
  country: field.countryCode.nullable(),
  year: z.int(),
  currency: field.currencyCode,
  period: periodField.optional(),
  complete: z.boolean().optional().describe("The year is over, and the statements cover it"),
  estimated_total: known.describe("The known savings, less what the limit takes"),
  candidates: z.array(candidate),
  limit: z
    .object({
      terms: field.wording,
      ...tax.authority,
      rules: tax.sentences,
      threshold: known,
      used: field.amount,
      saving_lost: field.amount,
    })
    .nullish(),
  ruled_out: z.array(z.object({ ...named, paid: field.amount, reason: field.wording })),
  nothing_found: z.array(z.object({ ...named, tag: field.wording })).describe("The tag makes a payment count"),
  supported: z.array(z.object({ country: field.countryCode, years: tax.yearRange })).optional(),
  missing: tax.missingFacts,
  notes: tax.sentences,
  warnings: warningList,
});

export const taxCandidates = defineTool({
  name: "tax_candidates",
  title: "Possible tax breaks",
  description:
    "Payments of an income year that may lower the tax, each with its rule, ceiling, evidence and the documents to keep. " +
    "Savings are estimates, not tax advice: say so, and say when a rule is unconfirmed.",
  input: z.strictObject({
    year: tax.taxYearArgument,
    country: z
      .string()
      .regex(/^[A-Za-z]{2}$/, rule("check.tax_country"))
      .optional()
      .describe(`The household's by default. There are rules for ${Object.keys(TAX_TABLES).join(", ")}`),
  }),
  output,
  run: (household, args, { lens }) => {
    const country = args.country ? parseCountry(args.country) : knownCountry(household);
    const { status, year, taxYear } = lookUpYear(household, country, args.year);
    if (!taxYear) return { status, country, year, ...noAnswer(household, status) };
    const isInferred = !args.country && household.settings.sources.country !== "declared";
    const result = answer(taxYear, lens.audience);
    if (isInferred) result.notes.push(TAX_NOTES.country_inferred);
    return { status, country, year, ...result };
  },
});

function parseCountry(text: string): string {
  const code = text.toUpperCase().replace("UK", "GB");
  if (isCountry(code)) return code;
  throw userError("bad_arguments.tax_country");
}

function noAnswer(view: HouseholdView, status: Exclude<z.infer<typeof tax.taxStatus>, "ok">) {
  return {
    currency: currencyOfItem(view),
    estimated_total: null,
    candidates: [],
    ruled_out: [],
    nothing_found: [],
    supported: Object.entries(TAX_TABLES).map(([country, { years }]) => ({ country, years: tax.rangeOf(years) })),
    missing: status === "unknown_country" ? [{ fact: "country" as const, how: FACTS.country }] : [],
    notes: [TAX_NOTES[status]],
    warnings: householdWarnings(view),
  };
}

function answer(taxYear: TaxYear, audience: Audience) {
  const { view, country, table, period } = taxYear;
  const { candidates, excluded, unused, limit, total } = candidatesOf(taxYear);
  const gaps = periodWarnings(view, {}, period).filter(({ code }) => code === "not_covered");
  const [isPartial, isRunning] = [gaps.length > 0 || view.accounts.length === 0, period.to >= view.today];
  return {
    currency: table.currency,
    period,
    complete: !isPartial && !isRunning,
    estimated_total: total,
    candidates: candidates.map((each) => lineOf(each, audience === "model" ? EVIDENCE_FOR_A_MODEL : undefined)),
    limit: limit && { ...limit, ...tax.authorityOf(limit), saving_lost: limit.lost },
    ruled_out: excluded.map(({ rule, paid, ruledOut = "" }) => ({ ...nameOf(rule), paid, reason: ruledOut })),
    nothing_found: unused.filter((rule) => rule.categories ?? rule.wording).map(nameOf),
    missing: howToRecord([...candidates.flatMap(({ missing }) => missing), ...(limit?.missing ?? [])], audience),
    notes: [
      TAX_NOTES.estimate,
      ...(isPartial ? [TAX_NOTES.part_of_year] : []),
      ...(isRunning ? [TAX_NOTES.year_running] : []),
      ...(isAbroad(view, country) ? [TAX_NOTES.other_country] : []),
      ...(propertiesOf(view).length > 0 ? [TAX_NOTES.letting] : []),
      ...table.notes,
    ],
    warnings: [...householdWarnings(view), ...gaps],
  };
}

function nameOf(rule: Rule) {
  return { rule: rule.id, title: rule.title, tag: tagOf(rule) };
}

function lineOf(found: Candidate, evidenceShown: number | undefined): z.infer<typeof candidate> {
  const { rule, payments, ceiling, paid, eligible, notes } = found;
  const largest = payments.toSorted((a, b) => (b.spent ?? 0) - (a.spent ?? 0)).slice(0, evidenceShown);
  return {
    ...nameOf(rule),
    ...tax.authorityOf(rule),
    kind: rule.kind,
    refundable: rule.refundable ?? false,
    terms: rule.terms,
    rate_pct: tax.shownRate(found.ratePct),
    ceiling,
    paid,
    eligible,
    estimated_saving: found.saving,
    payments: payments.length,
    evidence: largest.map(({ entry: { transaction, date }, spent, foundBy }) => ({
      ref: transaction.id,
      date,
      amount: spent ?? 0,
      payee: transaction.merchant.name,
      found_by: foundBy,
    })),
    documents: rule.documents,
    missing: [...new Set(found.missing.map(({ fact }) => fact))],
    notes,
  };
}
