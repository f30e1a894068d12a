import type { z } from "zod";
import type { HouseholdView } from "../../household/view.ts";
import { ownerLens } from "../../privacy/owner-lens.ts";
import { present } from "../../tools/present.ts";

/** A result in major units, with only what its schema declares. */
export function shown<Schema extends z.ZodObject>(view: HouseholdView, schema: Schema, result: z.output<Schema>) {
  return present(schema, result, { lens: ownerLens(view), currency: undefined, scan() {} }) as z.output<Schema>;
}
