import { z } from "zod";
import { GROUPS } from "../../../base/categories/tree.ts";
import { isIsoDate } from "../../../base/dates/dates.ts";
import { isCountry } from "../../../base/money/countries.ts";
import { isCurrency } from "../../../base/money/currency.ts";
import { faultOfPattern } from "../patterns.ts";

// The pieces that the files' schemas share. Amounts are in major units, as people write them.

export const SLUG = /^[a-z0-9][a-z0-9_-]{0,79}$/;

export const slug = z.string().regex(SLUG, "Use lower-case letters, digits and dashes");
export const text = z.string();
export const date = z.string().refine(isIsoDate, "Use a real date, as YYYY-MM-DD").meta({ format: "date" });
export const money = z.number({ error: "Use a plain number such as 1250.50, with no quotes, unit or grouping" });
export const size = money.min(0);
export const positive = money.positive();
export const percent = z.number().min(0).max(100);
export const count = z.int().min(0);
export const year = z.int().min(1900).max(2200);
export const country = z.string().refine(isCountry, "Use a two-letter ISO code in capitals, such as US or GB");
export const currency = z.string().refine(isCurrency, "Use a three-letter code such as USD or EUR");
export const category = z.string().regex(/^[a-z_]+\.[a-z0-9_]+$/, "Use group.leaf, such as food.groceries");
export const group = z.enum(GROUPS);

export const pattern = z
  .string()
  .max(500)
  .superRefine((value, context) => {
    const fault = faultOfPattern(value);
    if (fault) context.addIssue(fault);
  })
  .describe("A regular expression, found anywhere in the text, in any case");

export const amountMatch = z.strictObject({
  amount: positive,
  tolerance_pct: percent.nullish().describe("3 if unset"),
});

/** Who holds something: members' ids, or `joint`. */
export const holders = unknownAllowed({ holder: text, holders: z.array(text) });

/** Fields that may be left out, or set to null for "unknown". */
export function unknownAllowed<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const entries = Object.entries(shape).map(([key, field]) => [key, field.nullish()]);
  return Object.fromEntries(entries) as { [Key in keyof Shape]: z.ZodOptional<z.ZodNullable<Shape[Key]>> };
}

/** A list whose items' ids differ. A key with nothing under it is an empty list. */
export function listOf<Item extends z.ZodType<{ id: string }>>(item: Item) {
  return z
    .array(item)
    .superRefine((items, context) => {
      const seen = new Set<string>();
      for (const [index, { id }] of items.entries()) {
        if (seen.has(id))
          context.addIssue({ code: "custom", path: [index, "id"], message: "Another item has this id" });
        seen.add(id);
      }
    })
    .nullish();
}

type Rule = (item: Record<string, unknown>, context: z.RefinementCtx) => void;

/** Of two dates or numbers, the second may not be before the first. */
export function inOrder(first: string, second: string): Rule {
  return (item, context) => {
    const [low, high] = [item[first], item[second]] as (string | number | null | undefined)[];
    if (low != null && high != null && high < low) {
      context.addIssue({ code: "custom", path: [second], message: `This comes before ${first}` });
    }
  };
}

/** Between `least` and `most` of some fields must be set. */
export function howManyOf(keys: string[], least: number, most = keys.length): Rule {
  return (item, context) => {
    const set = keys.filter((key) => item[key] != null).length;
    if (set < least) context.addIssue(`Set ${most === 1 ? "one" : "at least one"} of: ${keys.join(", ")}`);
    if (set > most) context.addIssue(`Set only one of: ${keys.join(", ")}`);
  };
}

export const ownName = unknownAllowed({ name: text.describe("What to call it; the words of its id, if unset") });
