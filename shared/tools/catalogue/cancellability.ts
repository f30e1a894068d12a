import { z } from "zod";
import { requireSeries } from "../../analysis/recurring/decide.ts";
import type { Subject } from "../../analysis/subscriptions/cancellation/facts.ts";
import { KINDS } from "../../analysis/subscriptions/cancellation/kinds.ts";
import { subjectCalled, subjectsOf } from "../../analysis/subscriptions/cancellation/subjects.ts";
import { cancellationTermsOf } from "../../analysis/subscriptions/cancellation/terms.ts";
import { GUIDANCE } from "../../analysis/subscriptions/cancellation/wording.ts";
import { userError } from "../../base/errors/user-error.ts";
import { isCountry } from "../../base/money/countries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { briefOf, cancellationBrief, cancellationDetails, detailsOf } from "../parts/cancellation-results.ts";
import { memoryWarnings, warningList } from "../warnings.ts";
import { price } from "./subscriptions/parts.ts";

const input = z.strictObject({
  contract: field.itemId("contract").optional().describe("A contract's id"),
  series: field.findingId("rec").optional().describe("A recurring series' id"),
  kind: z.enum(KINDS).optional().describe("The kind of contract. An addon is insurance sold with a product"),
  start_date: field.isoDate.optional().describe("When it was made"),
  renewal: field.isoDate.optional().describe("When it next renews or expires"),
  commitment_end: field.isoDate.optional().describe("When its minimum term ends"),
  notice_period_days: z.int().min(0).max(3660).optional().describe("The notice that it asks for"),
  monthly_amount: price.optional().describe("Its price a month"),
  exit_fee: price.optional().describe("What it charges for leaving"),
  subsidised_device: z.boolean().optional().describe("A device came with it at a reduced price"),
  sold_at_distance: z.boolean().optional().describe("It was made online, by phone or at the door"),
  employer_plan: z.boolean().optional().describe("An employer makes it compulsory"),
  reminder_sent: field.dateOrNever.optional().describe("When the last renewal reminder was sent, or never"),
  country: field.countryCode.optional().describe("Whose rules apply, if not the household's"),
});

export const cancellability = defineTool({
  name: "cancellability",
  title: "Cancelling a contract",
  description:
    "Whether a contract can be cancelled now, its earliest end, the notice and its deadline, the method, any exit " +
    "fee and the law behind it, for FR, IT, DE, GB and US. Give a contract, a series, or a kind with its dates; " +
    "facts given here overrule the recorded ones. With none, it lists every contract in brief. Ask for missing facts, " +
    "and pass on what is inferred or unconfirmed.",
  input,
  output: z.object({
    country: field.countryCode.nullable(),
    as_of: field.isoDate,
    contracts: z.array(
      z.object({
        contract: field.itemId("contract").optional(),
        series: field.findingId("rec").optional(),
        merchant: field.merchantName.optional(),
        ...cancellationBrief.shape,
        details: cancellationDetails.optional().describe("Only when one contract is asked for"),
      }),
    ),
    guidance: field.wording,
    warnings: warningList,
  }),
  run: (household, args) => {
    const { country } = args;
    if (country && !isCountry(country)) throw userError("bad_arguments.cancel_country");
    const asked = askedSubject(household, args);
    const contracts = (asked ? [asked] : subjectsOf(household)).map((subject) => {
      const terms = cancellationTermsOf(household, { ...subject, country });
      const { contract, series } = terms;
      const names = { contract: contract?.id, series: series?.id, merchant: series?.merchant.name };
      return { ...names, ...briefOf(terms), details: asked ? detailsOf(terms) : undefined };
    });
    return {
      country: country ?? household.settings.country,
      as_of: household.today,
      contracts,
      guidance: contracts.length > 0 ? GUIDANCE.caveat : GUIDANCE.nothing_recorded,
      warnings: memoryWarnings(household),
    };
  },
});

function askedSubject(view: HouseholdView, args: z.output<typeof input>): Subject | null {
  const { contract, series, country: _, ...stated } = args;
  if (contract && series) throw userError("bad_arguments.cancel_both");
  for (const key of ["commitment_end", "renewal"] as const) {
    if (stated.start_date && (stated[key] ?? stated.start_date) < stated.start_date)
      throw userError("bad_arguments.cancel_order", { fact: key });
  }
  if (series) return { series: requireSeries(view, series), stated };
  if (contract) return { ...subjectCalled(view, contract), stated };
  if (stated.kind) return { stated };
  if (Object.keys(stated).length > 0) throw userError("bad_arguments.cancel_subject");
  return null;
}
