import { z } from "zod";
import { currencyOfItem, manualTotals } from "../../../analysis/scope/manual-totals.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { countryCode, currencyCode, isoDate } from "../../fields.ts";
import { householdWarnings, warningList } from "../../warnings.ts";
import { asset, assetOf } from "./assets.ts";
import { contract, contractOf } from "./contracts.ts";
import { liability, liabilityOf } from "./liabilities.ts";
import { people, peopleOf } from "./people.ts";
import { plans, plansOf } from "./plans.ts";
import { remarks, remarksOf } from "./remarks.ts";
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
    ...remarks.shape,
    left_out: z.array(z.enum(DISPENSABLE)).describe("The sections dropped to fit max_tokens"),
    warnings: warningList,
  })
  .partial(Object.fromEntries(DISPENSABLE.map((name) => [name, true])) as Record<Section, true>);

type Section = (typeof DISPENSABLE)[number];
export type Context = z.infer<typeof context>;

/** The whole memory, in real names and minor units. The schema decides what each audience reads of it. */
export function buildContext(view: HouseholdView): Context {
  const { assets, liabilities, contracts } = view.memory;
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
    ...remarksOf(view),
    left_out: [],
    warnings: householdWarnings(view),
  };
}
