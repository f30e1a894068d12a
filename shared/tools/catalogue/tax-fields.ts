import { z } from "zod";
import { FACTS, type Fact } from "../../analysis/tax/facts.ts";
import type { Authority } from "../../analysis/tax/rule.ts";
import { itemId, wording } from "../fields.ts";

// What the tax and the rental tools share.

export const taxYearArgument = z
  .int()
  .min(1990)
  .max(2100)
  .optional()
  .describe(
    "The income year; in GB, the one that starts on 6 April. By default the last one for nine months, then the running one",
  );

export const taxStatus = z.enum(["ok", "unknown_country", "unsupported_country", "unsupported_year"]);
export const factName = z.enum(Object.keys(FACTS) as Fact[]);
export const sentences = z.array(wording);

export const missingFacts = z
  .array(z.object({ fact: factName, property: itemId("asset").optional(), how: wording }))
  .describe("What is not recorded, and how to record it. Ask the user; never guess");

export const yearRange = z.object({ from: z.int(), to: z.int() });

export const authority = {
  source: wording,
  valid: yearRange,
  confirmed: z.boolean().describe("False if its figures were not checked against a published text"),
};

/** A tax rule's source, its years and whether it was checked, as a result shows them. */
export function authorityOf({ source, confirmed, years }: Authority) {
  return { source, confirmed, valid: rangeOf(years) };
}

export const rangeOf = ([from, to]: Authority["years"]) => ({ from, to });

/** A rate rounded to three decimals, since some are fractions such as a ninth of 15%. */
export function shownRate(ratePct: number | null): number | null {
  return ratePct === null ? null : Number(ratePct.toFixed(3));
}
