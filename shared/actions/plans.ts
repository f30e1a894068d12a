import { z } from "zod";
import { calendarFile } from "../analysis/forecast/calendar/lines.ts";
import { requireBudget, setBudget } from "../analysis/plans/budgets/edit.ts";
import { setGoal } from "../analysis/plans/goals/edit.ts";
import { userError } from "../base/errors/user-error.ts";
import { rule } from "../base/messages/issues.ts";
import { freeId } from "../home/memory/free-id.ts";
import { earlierLimits } from "../home/memory/schemas/plans.ts";
import { isoDate, isoMonth } from "../tools/fields.ts";
import { invokeAsOwner } from "../tools/invoke.ts";
import { ownerLens } from "../view/household/owner-lens.ts";
import { type ActionContext, defineAction } from "./define-action.ts";
import { editFile } from "./edit-file.ts";

// An amount stays text until its currency is known, so that it is read exactly or refused.
const amount = z.union([z.string(), z.number()]).transform(String);
const note = z.string().nullish().describe("A note to keep with it");

const budget = z.strictObject({
  category: z.string().min(1, rule("check.budget_category")).describe("A category, a group, or a budget's id"),
  amount: amount.optional().describe("The monthly limit, in the household's currency"),
  from: isoMonth.optional().describe("An earlier month that the amount holds from, as YYYY-MM"),
  earlier: earlierLimits.nullish(),
  rollover: z.boolean().optional().describe("Carry what is left into the next month"),
  start: isoDate.optional().describe("A day of its first month"),
  owner: z.string().optional().describe("Count only the accounts of one member, or joint"),
  account: z.string().optional().describe("Count only one account"),
  note,
});

export const planActions = {
  set_budget: defineAction({
    input: budget.extend({ only_new: z.boolean().optional() }),
    run: (args, context) => setBudgets(context, [args], args.only_new),
  }),

  /** Sets several budgets in one change of the memory, or none if one is wrong. */
  set_budgets: defineAction({
    input: z.strictObject({ budgets: z.array(budget).min(1, rule("check.some_budgets")).max(200) }),
    run: ({ budgets }, context) => setBudgets(context, budgets),
  }),

  remove_budget: defineAction({
    input: z.strictObject({ id: z.string().describe("Its id, category or group") }),
    async run(args, context) {
      const { id } = requireBudget(await context.services.view(), args.id);
      return editFile(context, "budgets.yaml", [{ op: "remove", path: `budgets[${id}]` }]);
    },
  }),

  /** Without an id, adds a goal that is named after its title. Null takes a field out. */
  set_goal: defineAction({
    input: z.strictObject({
      id: z.string().optional().describe("Lower-case letters, digits and dashes"),
      title: z.string().trim().min(1, rule("check.goal_title")).optional().describe("What it is for"),
      target: amount.optional().describe("How much to reach"),
      by: isoDate.nullish().describe("When to reach it"),
      account: z.string().optional().describe("Follow an account's balance"),
      asset: z.string().optional().describe("Follow an asset's value"),
      tag: z.string().optional().describe("Follow the payments with a tag"),
      monthly: amount.nullish().describe("What you plan to add each month"),
      baseline: amount.nullish().describe("With --tag: what was saved before the start"),
      start: isoDate.nullish().describe("With --tag: the first day that counts"),
      note,
    }),
    async run(edit, context) {
      const view = await context.services.view();
      const id =
        edit.id ?? freeId(edit.title ?? "", "goal", (other) => view.memory.goals.some(({ id }) => id === other));
      return editFile(context, "goals.yaml", setGoal(view, id, edit));
    },
  }),

  remove_goal: defineAction({
    input: z.strictObject({ id: z.string().describe("The goal's id") }),
    async run(args, context) {
      const id = ownerLens(await context.services.view()).findItem("goal", args.id);
      return editFile(context, "goals.yaml", [{ op: "remove", path: `goals[${id}]` }]);
    },
  }),

  export_calendar: defineAction({
    input: z.strictObject({}),
    async run(_, { services, app }) {
      const { events } = await invokeAsOwner(services, "calendar", { days: 365 }, app);
      return { text: calendarFile(events, services.now()), count: events.length };
    },
  }),
};

async function setBudgets(context: ActionContext, budgets: z.output<typeof budget>[], onlyNew = false) {
  const view = await context.services.view();
  const taken = new Set(view.memory.budgets.map(({ id }) => id));
  const ops = budgets.flatMap((each) => setBudget(view, each.category, each, taken));
  if (onlyNew && ops.some((op) => op.op !== "append" || op.path !== "budgets"))
    throw userError("budget_exists.category");
  return editFile(context, "budgets.yaml", ops);
}
