import { z } from "zod";
import type { HouseholdView } from "../../../view/household/view.ts";
import * as field from "../../fields.ts";
import { openQuestion, openQuestionsOf } from "../open-questions.ts";

export const remarks = z.object({
  preferences: field.longText.optional().describe("How the household likes to be answered"),
  profile: field.longText.optional(),
  open_questions: z.array(openQuestion),
  annotations: z.array(
    z.object({
      id: field.itemId("annotation"),
      category: field.categoryId.nullish(),
      tags: z.array(field.tagName).nullish(),
      event: field.itemId("event").nullish(),
      note: field.freeText.nullish(),
    }),
  ),
});

/** What the household has said in its own words, and what it has yet to say. */
export function remarksOf(view: HouseholdView): z.infer<typeof remarks> {
  const { preferences, profile, annotations } = view.memory;
  return {
    preferences: preferences.trim() || undefined,
    profile: profile.trim() || undefined,
    open_questions: openQuestionsOf(view),
    annotations,
  };
}
