import { z } from "zod";
import type { Criteria } from "../../analysis/scope/search.ts";
import { PAYMENT_CLASSES } from "../../analysis/spending/reviews/spike.ts";
import { PROPERTY_FIGURES } from "../../analysis/tax/rental/figures.ts";
import { userError } from "../../base/errors/user-error.ts";
import { FLOWS } from "../../view/household/entries.ts";
import { scopeArguments } from "../arguments.ts";
import { categoryId, currencyCode, isoDate, isoMonth, tagName } from "../fields.ts";

/** The arguments that pick transactions by what they are. */
export const searchArguments = {
  category: categoryId.optional().describe("A category such as food.groceries, or a group such as food"),
  merchant_contains: z.string().min(1).max(200).optional().describe("Part of a merchant's name, as results show it"),
  tag: tagName.optional().describe("A tag or an event"),
  direction: z.enum(["in", "out"]).optional(),
  amount_min: z.number().min(0).optional().describe("Smallest size, without sign"),
  amount_max: z.number().min(0).optional().describe("Largest size, without sign"),
};

const { tag, direction, amount_min, amount_max } = searchArguments;

/** The filters of the transactions page and of `coach transactions`. */
export const filterSchema = z
  .strictObject({
    ...scopeArguments,
    q: z.string().max(500),
    merchant: z.string(),
    merchant_contains: z.string(),
    category: z.array(z.string()),
    month: z.array(isoMonth),
    date_from: isoDate,
    date_to: isoDate,
    flow: z.enum([...FLOWS, "net"]),
    kind: z.enum([...PAYMENT_CLASSES, "routine"]),
    event: z.string(),
    property: z.string(),
    figure: z.enum(PROPERTY_FIGURES),
    currency: currencyCode,
    ids: z.array(z.int()),
    tag,
    direction,
    amount_min,
    amount_max,
  })
  .partial();

/** The criteria that the arguments ask for. */
export function criteriaAskedFor(args: z.infer<z.ZodObject<typeof searchArguments>>): Criteria {
  const { category, tag, direction, amount_min: minSize, amount_max: maxSize } = args;
  if (minSize !== undefined && maxSize !== undefined && minSize > maxSize) {
    throw userError("bad_arguments.amounts_swapped");
  }
  return { category, tag, direction, minSize, maxSize, merchantContains: args.merchant_contains };
}
