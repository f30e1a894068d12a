import { z } from "zod";
import { minorOrNull, valueOfAsset } from "../../../analysis/scope/manual-totals.ts";
import { type Fact, howToRecord, type Missing } from "../../../analysis/tax/facts.ts";
import { periodOfYear } from "../../../analysis/tax/inquiry.ts";
import { commitmentOf } from "../../../analysis/tax/rental/commitment.ts";
import { missingForCommitment } from "../../../analysis/tax/rental/facts.ts";
import { hasUnrecordedLoan, hasUnseenLoan, indicatorsOf, type Offer } from "../../../analysis/tax/rental/indicators.ts";
import { cashflowOf } from "../../../analysis/tax/rental/months.ts";
import { notesOn, RENTAL_NOTES } from "../../../analysis/tax/rental/notes.ts";
import { type Property, propertiesOf, strayRents } from "../../../analysis/tax/rental/property.ts";
import { resultOf } from "../../../analysis/tax/rental/result.ts";
import { lookUpYear } from "../../../analysis/tax/tables.ts";
import { absent } from "../../../analysis/wealth/loans/schedule.ts";
import { userError } from "../../../base/errors/user-error.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { defineTool } from "../../define-tool.ts";
import { accountName, currencyCode, isoDate, itemId } from "../../fields.ts";
import { householdWarnings, warning, warningList } from "../../warnings.ts";
import { missingFacts, sentences, taxYearArgument } from "../tax-fields.ts";
import * as figures from "./figures.ts";
import { tax, taxOf } from "./tax.ts";

const SECTIONS = ["cashflow", "pnl", "scheme", "tax", "indicators"] as const;

const input = z.strictObject({
  property: itemId("asset").optional().describe("One property; all of them by default"),
  sections: z
    .array(z.enum(SECTIONS))
    .min(1)
    .optional()
    .describe(`Any of ${SECTIONS.join(", ")}; all by default`),
  months: z.int().min(1).max(60).default(12).describe("How many months of cash flow"),
  year: taxYearArgument,
  market_rate_pct: z.number().min(0).max(30).optional().describe("Today's rate for such a loan, from the user"),
  market_rate_date: isoDate.optional().describe("When that rate was seen; today by default"),
  fees: z.number().min(0).max(1e9).optional().describe("What a new loan would cost, any penalty included"),
});

type Arguments = z.output<typeof input>;

export const rentalOverview = defineTool({
  name: "rental_overview",
  title: "Rental property",
  description:
    "A let property: monthly cash flow with the savings effort and each rent's status, the yearly result, the scheme's " +
    "commitment, the tax regimes that it can use, and whether to renegotiate or sell. Tax figures are estimates.",
  input,
  output: z.object({
    properties: z.array(
      z.object({
        property: itemId("asset"),
        kind: z.literal("rental property"),
        currency: currencyCode,
        account: accountName.optional(),
        loans: z.array(itemId("liability")),
        cashflow: figures.cashflow.optional(),
        pnl: figures.pnl.optional(),
        scheme: figures.scheme.nullish().describe("Null if no commitment is recorded"),
        tax: tax.optional(),
        indicators: figures.indicators.optional(),
        notes: sentences,
      }),
    ),
    missing: missingFacts,
    notes: sentences,
    warnings: warningList,
  }),
  run: (household, args, { lens }) => {
    if (args.market_rate_date && args.market_rate_pct === undefined) throw userError("bad_arguments.market_date_alone");
    const chosen = propertiesOf(household).filter(({ asset }) => asset.id === (args.property ?? asset.id));
    if (args.property && chosen.length === 0) throw userError("bad_arguments.not_let");
    const reports = chosen.map((property) => reportOn(household, property, args));
    const missing = reports.flatMap((report) => report.missing);
    return {
      properties: reports.map(({ report }) => report),
      missing: howToRecord(chosen.length > 0 ? missing : [{ fact: "property" }], lens.audience),
      notes: strayRents(household).length > 0 ? [RENTAL_NOTES.stray_rents] : [],
      warnings: [...householdWarnings(household), ...reports.flatMap(({ warnings }) => warnings)],
    };
  },
});

function reportOn(view: HouseholdView, property: Property, args: Arguments) {
  const { asset, currency, account, loans, flows } = property;
  const ifAsked = <Section>(name: (typeof SECTIONS)[number], compute: () => Section) =>
    (args.sections ?? SECTIONS).includes(name) ? compute() : undefined;
  const { year, table } = lookUpYear(view, property.country, args.year);
  const pnl = ifAsked("pnl", () => resultOf(view, property, periodOfYear(year, table)));
  const taxYear = ifAsked("tax", () => taxOf(view, property, year));
  const indicators = ifAsked("indicators", () => indicatorsOf(view, property, offerOf(view, property, args)));
  const isRefinanced = indicators?.loans.some(({ estimated_interest_saved }) => estimated_interest_saved !== null);

  const lacksLoan = pnl?.interest === null || indicators?.capital_due === null || hasUnrecordedLoan(view, property);
  const facts: Fact[] = [
    ...absent({ account: account ?? flows[0], rent_monthly: asset.rent_monthly, value: valueOfAsset(asset) }),
    ...(lacksLoan ? [loans.length > 0 ? ("loan_terms" as const) : ("loan" as const)] : []),
    ...(hasUnseenLoan(view, property) ? ["payment_match" as const] : []),
    ...(ifAsked("scheme", () => missingForCommitment(asset)) ?? []),
    ...(indicators?.market_rate === null && loans.length > 0 ? ["market_rate" as const] : []),
  ];
  const missing: Missing[] = [...facts.map((fact) => ({ fact, property: asset.id })), ...(taxYear?.missing ?? [])];
  const report = {
    property: asset.id,
    kind: "rental property" as const,
    currency,
    account: account?.name,
    loans: loans.map(({ id }) => id),
    cashflow: ifAsked("cashflow", () => cashflowOf(view, property, args.months)),
    pnl,
    scheme: ifAsked("scheme", () => commitmentOf(property, view.today)),
    tax: taxYear?.section,
    indicators,
    notes: [...notesOn(view, property), ...(isRefinanced ? [RENTAL_NOTES.refinancing] : [])],
  };
  const isPartial = pnl?.covered === false && (account ?? flows[0]) !== undefined;
  return { report, missing, warnings: isPartial ? [warning("not_covered", { account: account?.name })] : [] };
}

function offerOf({ today }: HouseholdView, { asset, currency }: Property, args: Arguments): Offer {
  const fees = minorOrNull(args.fees, currency);
  if (args.market_rate_pct !== undefined)
    return { ratePct: args.market_rate_pct, date: args.market_rate_date ?? today, fees };
  return { ratePct: asset.market_rate?.rate_pct ?? null, date: asset.market_rate?.as_of ?? null, fees };
}
