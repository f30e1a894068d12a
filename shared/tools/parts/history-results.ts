import { z } from "zod";
import type { Scope } from "../../analysis/scope/scope.ts";
import { type History, historiesOf, restsOnRates } from "../../analysis/spending/averages/history.ts";
import { USUAL_STATUSES } from "../../analysis/spending/averages/usual.ts";
import type { IsoMonth } from "../../base/dates/dates.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { isoMonth } from "../fields.ts";
import { currencyWarnings, householdWarnings, type Warning, warning, warningList } from "../warnings.ts";
import { doubtList } from "./doubts.ts";

/** The months that a usual figure rests on. */
export const basisFields = {
  status: z.enum(USUAL_STATUSES).describe("Low confidence is under 3 months, or under 12 for lumpy spending"),
  months: z.int().describe("Covered months used"),
  from: isoMonth.nullable(),
  to: isoMonth.nullable(),
};

/** The last fields of most reports: a summary in the main currency and in each other one, doubts and warnings. */
export function reportFields<Summary extends z.ZodRawShape>(summary: Summary) {
  return { ...summary, other_currencies: z.array(z.object(summary)), doubts: doubtList, warnings: warningList };
}

/** One summary for each currency that a scope used in some months, with the warnings that hold for all of them. */
export function perHistory<Summary extends object>(
  view: HouseholdView,
  scope: Scope,
  months: IsoMonth[],
  summarise: (history: History) => Summary,
) {
  const all = historiesOf(view, scope);
  const used = all.filter((history) => months.some((month) => history.sheet(month).entries.length > 0));
  const [main = all[0], ...others] = used;
  const result = { ...summarise(main), other_currencies: others.map(summarise) };
  const isConverted = months.some((month) => restsOnRates(main.sheet(month)));
  const warnings = [...householdWarnings(view), ...currencyWarnings({ ...result, restsOnRates: isConverted })];
  return { ...result, warnings };
}

/** Warns if a usual figure rests on too few months. */
export function basisWarnings({ status }: { status: (typeof USUAL_STATUSES)[number] }): Warning[] {
  return status === "ok" ? [] : [warning("too_few_months")];
}
