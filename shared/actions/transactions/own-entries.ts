import { z } from "zod";
import { dayUpTo } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { parseCurrency } from "../../base/money/currency.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import { addCash } from "../../ledger/store/cash.ts";
import { categoryGroup } from "../../tools/fields.ts";
import { addCategory, removeCategory } from "../../view/decisions/own-categories.ts";
import { defineAction } from "../define-action.ts";

/** What the household types in itself: cash, and categories of its own. */
export const ownEntryActions = {
  add_cash: defineAction({
    input: z.strictObject({
      amount: z.string().describe("What was paid"),
      description: z.string().max(200),
      date: z.string().meta({ format: "date" }).optional().describe("The day; today by default"),
      category: z.string().optional().describe("Its category; guessed from the text by default"),
      currency: z.string().optional().describe("Its currency; the household's by default"),
      received: z.boolean().optional().describe("Cash that came in"),
    }),
    async run(entry, { services }) {
      const settings = await loadSettings(services);
      const currency = entry.currency === undefined ? settings.currency : parseCurrency(entry.currency);
      if (!currency) throw userError("unknown_currency.cash");
      return addCash(services.db, { ...entry, currency, date: dayUpTo(settings.today, entry.date) });
    },
  }),

  /** Adds a category. Without a `group`, `name` is its whole id, such as `food.bakery`. */
  add_category: defineAction({
    input: z.strictObject({ group: categoryGroup.optional(), name: z.string().describe("A group, a dot and a name") }),
    run: async ({ group, name }, { services }) => ({
      category: await addCategory(services, group ? `${group}.${name.replaceAll(".", " ")}` : name),
    }),
  }),

  remove_category: defineAction({
    input: z.strictObject({
      category: z.string().describe("A category that you added"),
      move_to: z.string().optional().describe("The category to which its rows go, if it has any"),
    }),
    run: ({ category, move_to }, { services }) => removeCategory(services, category, move_to),
  }),
};
