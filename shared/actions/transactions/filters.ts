import { z } from "zod";
import { PAYMENT_CLASSES } from "../../analysis/spending/reviews/spike.ts";
import { PROPERTY_FIGURES } from "../../analysis/tax/rental/figures.ts";
import { scopeArguments } from "../../tools/arguments.ts";
import { currencyCode, isoDate, isoMonth } from "../../tools/fields.ts";
import { searchArguments } from "../../tools/parts/search-arguments.ts";
import { FLOWS } from "../../view/household/entries.ts";

const { tag, direction, amount_min, amount_max } = searchArguments;

/** The filters of the transactions page. */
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

export type Filters = z.infer<typeof filterSchema>;
