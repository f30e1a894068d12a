import { z } from "zod";
import { lineOfPath } from "../../home/memory/yaml-file.ts";
import { CONDITIONS } from "../../view/classification/matching/annotations.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { itemId } from "../fields.ts";

const conditions = z.array(z.enum(CONDITIONS));

export const annotationTrials = z
  .array(
    z.object({
      id: itemId("annotation"),
      line: z.int().nullable(),
      outcome: z.enum(["applies", "shadowed", "no_match"]).describe("Shadowed: an earlier one matches too, and wins"),
      met: conditions,
      unmet: conditions,
    }),
  )
  .describe("Every annotation of the memory, with the conditions that this transaction meets and does not meet");

/** Tries every annotation on a transaction, condition by condition. */
export function tryAnnotations(view: HouseholdView, transaction: Transaction): z.infer<typeof annotationTrials> {
  return view.annotationMatchers.map(({ annotation, conditions: all }) => {
    const that = (hold: boolean) =>
      all.filter(({ holds }) => holds(transaction) === hold).map(({ condition }) => condition);
    const unmet = that(false);
    const whenMet = annotation === transaction.annotation ? "applies" : "shadowed";
    return {
      id: annotation.id,
      line: lineOfPath(view.memory.files, "categorization.yaml", `annotations[${annotation.id}]`),
      outcome: unmet.length > 0 ? "no_match" : whenMet,
      met: that(true),
      unmet,
    };
  });
}
