import { z } from "zod";
import type { Criteria } from "../../analysis/scope/search.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { categoryId, tagName } from "../fields.ts";

/** The arguments that pick transactions by what they are. */
export const searchArguments = {
  category: categoryId.optional().describe("A category such as food.groceries, or a group such as food"),
  merchant_contains: z.string().min(1).max(200).optional().describe("Part of a merchant's name, as results show it"),
  tag: tagName.optional().describe("A tag or an event"),
  direction: z.enum(["in", "out"]).optional(),
  amount_min: z.number().min(0).optional().describe("Smallest size, without sign"),
  amount_max: z.number().min(0).optional().describe("Largest size, without sign"),
};

/** The criteria that the arguments ask for. */
export function criteriaAskedFor(args: z.infer<z.ZodObject<typeof searchArguments>>): Criteria {
  const { category, tag, direction, amount_min: minSize, amount_max: maxSize } = args;
  if (minSize !== undefined && maxSize !== undefined && minSize > maxSize) {
    throw new UserError("bad_arguments", "amount_min is more than amount_max. Swap them.");
  }
  return { category, tag, direction, minSize, maxSize, merchantContains: args.merchant_contains };
}
