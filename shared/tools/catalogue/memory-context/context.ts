import { z } from "zod";
import { currencyOfItem, manualTotals } from "../../../analysis/scope/manual-totals.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { categoryId, countryCode, currencyCode, isoDate, itemId, longText, tagName } from "../../fields.ts";
import { householdWarnings, warningList } from "../../warnings.ts";
import { openQuestion, openQuestionsOf } from "../open-questions.ts";
import { people, peopleOf } from "./people.ts";
import { plans, plansOf } from "./plans.ts";
import { asset, assetOf, contract, contractOf, liability, liabilityOf } from "./records.ts";
import { text } from "./section.ts";
import { totalFields } from "./totals.ts";

/** The sections that a token limit takes out, least useful first. */
export const DISPENSABLE = [
  "annotations",
  "profile",
  "events",
  "open_questions",
  "attribution",
  "allocations",
  "kid_budgets",
  "budgets",
  "goals",
  "contracts",
  "preferences",
  "assets",
  "liabilities",
  "accounts",
] as const;

const annotation = z.object({
  id: itemId("annotation"),
  category: categoryId.nullish(),
  tags: z.array(tagName).nullish(),
  event: itemId("event").nullish(),
  note: text,
});

export const context = z
  .object({
    today: isoDate,
    country: countryCode.nullable(),
    currency: currencyCode,
    ...people.shape,
    ...totalFields,
    assets: z.array(asset),
    liabilities: z.array(liability),
    contracts: z.array(contract),
    ...plans.shape,
    preferences: longText.optional().describe("How the household likes to be answered"),
    profile: longText.optional(),
    open_questions: z.array(openQuestion),
    annotations: z.array(annotation),
    left_out: z.array(z.enum(DISPENSABLE)).describe("The sections dropped to fit max_tokens"),
    warnings: warningList,
  })
  .partial(Object.fromEntries(DISPENSABLE.map((name) => [name, true])) as Record<Section, true>);

type Section = (typeof DISPENSABLE)[number];
export type Context = z.infer<typeof context>;

/** The whole memory, in real names and minor units. The schema decides what each audience reads of it. */
export function buildContext(view: HouseholdView): Context {
  const { assets, liabilities, contracts, preferences, profile, annotations } = view.memory;
  return {
    today: view.today,
    country: view.settings.country,
    currency: currencyOfItem(view),
    ...peopleOf(view),
    ...manualTotals(view),
    assets: assets.map((item) => assetOf(view, item)),
    liabilities: liabilities.map((item) => liabilityOf(view, item)),
    contracts: contracts.map((item) => contractOf(view, item)),
    ...plansOf(view),
    preferences: preferences.trim() || undefined,
    profile: profile.trim() || undefined,
    open_questions: openQuestionsOf(view),
    annotations,
    left_out: [],
    warnings: householdWarnings(view),
  };
}
