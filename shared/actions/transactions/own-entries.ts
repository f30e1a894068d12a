import { z } from "zod";
import { UserError } from "../../base/errors/user-error.ts";
import { parseCurrency } from "../../base/money/currency.ts";
import { addCash } from "../../ledger/store/cash.ts";
import { categoryGroup, isoDate } from "../../tools/fields.ts";
import { normaliseCategory } from "../../view/decisions/lookup.ts";
import { addCategory, removeCategory } from "../../view/decisions/own-categories.ts";
import { defineAction } from "../define-action.ts";

/** What the household types in itself: cash, and categories of its own. */
export const ownEntryActions = {
  add_cash: defineAction({
    input: z.strictObject({
      amount: z.string(),
      currency: z.string(),
      description: z.string().max(200),
      date: isoDate,
      received: z.boolean().optional(),
      category: z.string().optional(),
    }),
    async run(entry, { services }) {
      if (entry.date > (await services.view()).today) {
        throw new UserError("bad_date", "That day is in the future. Choose today or an earlier one.");
      }
      const { id, account } = await addCash(services.db, { ...entry, currency: parseCurrency(entry.currency) });
      return { id, account };
    },
  }),

  add_category: defineAction({
    input: z.strictObject({ group: categoryGroup, name: z.string().max(40) }),
    async run({ group, name }, { services }) {
      const leaf = normaliseCategory(name.replaceAll(".", " "));
      if (leaf === "") throw new UserError("bad_category", "A category's name needs a letter or a digit.");
      if ((await services.view()).categories.has(`${group}.${leaf}`)) {
        throw new UserError("bad_category", `That group already has "${name}". Choose another name.`);
      }
      return { category: await addCategory(services, `${group}.${leaf}`) };
    },
  }),

  remove_category: defineAction({
    input: z.strictObject({ category: z.string(), move_to: z.string() }),
    run: ({ category, move_to }, { services }) => removeCategory(services, category, move_to),
  }),
};
