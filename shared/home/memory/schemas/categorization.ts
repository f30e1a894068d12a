import { z } from "zod";
import { category, date, howManyOf, inOrder, listOf, money, pattern, slug, text, unknownAllowed } from "./parts.ts";

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;

const match = unknownAllowed({
  merchant_key: pattern,
  description: pattern,
  tx_keys: z.array(z.int().positive()).min(1).describe("Transactions' ids, as `coach transactions` shows them"),
  date_from: date,
  date_to: date,
  amount_min: money.describe("Signed: money out is negative"),
  amount_max: money.describe("Signed: money out is negative"),
  category_in: z
    .array(text)
    .min(1)
    .describe("Categories or groups that the transaction would have without annotations"),
  weekdays: z.array(z.enum(WEEKDAYS)).min(1),
});

const annotation = z
  .strictObject({
    id: slug,
    match: z
      .strictObject(match)
      .superRefine(howManyOf(Object.keys(match), 1))
      .superRefine(inOrder("date_from", "date_to"))
      .superRefine(inOrder("amount_min", "amount_max")),
    ...unknownAllowed({ category, tags: z.array(slug), event: slug, note: text }),
  })
  .superRefine(howManyOf(["category", "tags", "event"], 1));

export const categorizationSchema = z.strictObject({ annotations: listOf(annotation) });

/** What some payments really were. The first annotation that matches wins. */
export type Annotation = z.infer<typeof annotation>;
