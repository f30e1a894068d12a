import { z } from "zod";
import { requireBudget, setBudget } from "../../analysis/plans/budgets/edit.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { earlierLimits } from "../../home/memory/schemas/plans.ts";
import { isoDate, isoMonth } from "../../tools/fields.ts";
import { defineAction } from "../define-action.ts";
import { editFile } from "../edit-file.ts";

const FILE = "budgets.yaml";

const budget = z.strictObject({
  /** A budget's id, or a category or a group. */
  budget: z.string().min(1, "Choose a category"),
  amount: z.number().positive("Give more than zero"),
  from: isoMonth.optional(),
  earlier: earlierLimits.nullish(),
  rollover: z.boolean().optional(),
  start: isoDate.optional(),
  owner: z.string().optional(),
  account: z.string().optional(),
  note: z.string().nullish(),
});

export const budgetActions = {
  /** The budgets as they were written, with the start and the note that the status leaves out. */
  read_budgets: defineAction({
    input: z.strictObject({}),
    run: async (_, { services }) => ({ budgets: (await services.view()).memory.budgets }),
  }),

  set_budgets: defineAction({
    input: z.strictObject({
      budgets: z.array(budget).min(1, "Choose at least one").max(200),
      only_new: z.boolean().optional(),
    }),
    async run({ budgets, only_new }, context) {
      const view = await context.services.view();
      const taken = new Set(view.memory.budgets.map(({ id }) => id));
      const ops = budgets.flatMap((each) =>
        setBudget(view, each.budget, { ...each, amount: String(each.amount) }, taken),
      );
      if (only_new && ops.some((op) => op.op !== "append" || op.path !== "budgets")) {
        throw new UserError("budget_exists", "This has a budget already. Open it in the list to change its limit.");
      }
      await editFile(context, FILE, ops);
      return {};
    },
  }),

  remove_budget: defineAction({
    input: z.strictObject({ id: z.string() }),
    async run(args, context) {
      const { id } = requireBudget(await context.services.view(), args.id);
      await editFile(context, FILE, [{ op: "remove", path: `budgets[${id}]` }]);
      return {};
    },
  }),
};
