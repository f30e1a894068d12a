import { z } from "zod";
import { GROUPS } from "../../../base/categories/tree.ts";
import { isIsoDate } from "../../../base/dates/dates.ts";
import { rule } from "../../../base/messages/issues.ts";
import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import { isCountry } from "../../../base/money/countries.ts";
import { isCurrency } from "../../../base/money/currency.ts";
import { faultOfPattern } from "../patterns.ts";

// The pieces that the files' schemas share. Amounts are in major units, as people write them.

export const SLUG = /^[a-z0-9][a-z0-9_-]{0,79}$/;

export const slug = z.string().regex(SLUG, rule("check.memory_slug"));
export const text = z.string();
export const date = z.string().refine(isIsoDate, rule("check.memory_date")).meta({ format: "date" });
export const money = z.number(rule("check.memory_money"));
export const size = money.min(0);
export const positive = money.positive();
export const percent = z.number().min(0).max(100);
export const count = z.int().min(0);
export const year = z.int().min(1900).max(2200);
export const country = z.string().refine(isCountry, rule("check.memory_country"));
export const currency = z.string().refine(isCurrency, rule("check.memory_currency"));
export const category = z.string().regex(/^[a-z_]+\.[a-z0-9_]+$/, rule("check.memory_category"));
export const group = z.enum(GROUPS);

export const pattern = z
  .string()
  .max(500)
  .superRefine((value, context) => {
    const fault = faultOfPattern(value);
    if (fault) report(context, fault);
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
        if (seen.has(id)) report(context, message("schema.same_id"), [index, "id"]);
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
      report(context, message("schema.out_of_order", { first }), [second]);
    }
  };
}

/** Between `least` and `most` of some fields must be set. */
export function howManyOf(keys: string[], least: number, most = keys.length): Rule {
  return (item, context) => {
    const set = keys.filter((key) => item[key] != null).length;
    const values = { most, keys: keys.join(", "), areConditions: keys.includes("merchant_key") };
    if (set < least) report(context, message("schema.too_few", values));
    if (set > most) report(context, message("schema.too_many", values));
  };
}

// An issue's own message can only be text, so one with values goes along in `params`, where `ownFault` finds it.
function report(context: z.RefinementCtx, said: Message, path: (string | number)[] = []): void {
  context.addIssue({ code: "custom", path, message: String(said), params: { said } });
}

export const ownName = unknownAllowed({ name: text.describe("What to call it; the words of its id, if unset") });
