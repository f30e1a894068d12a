import type { z } from "zod";
import { present } from "../../tools/present.ts";
import { ownerLens } from "../../view/household/owner-lens.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** A result in major units, with only what its schema declares. */
export function shown<Schema extends z.ZodObject>(view: HouseholdView, schema: Schema, result: z.output<Schema>) {
  return present(schema, result, { lens: ownerLens(view), currency: undefined, scan() {} }) as z.output<Schema>;
}
