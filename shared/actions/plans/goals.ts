import { z } from "zod";
import { setGoal } from "../../analysis/plans/goals/edit.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { freeId } from "../../home/memory/free-id.ts";
import { isoDate } from "../../tools/fields.ts";
import { ownerLens } from "../../view/household/owner-lens.ts";
import { defineAction } from "../define-action.ts";
import { editFile } from "../edit-file.ts";

const FILE = "goals.yaml";

const typed = (amount?: number | null) => (amount == null ? amount : String(amount));

export const goalActions = {
  /** The goals as they were written, and the assets that one may follow. */
  read_goals: defineAction({
    input: z.strictObject({}),
    async run(_, { services }) {
      const { goals, assets } = (await services.view()).memory;
      return { goals, assets: assets.map(({ id }) => id) };
    },
  }),

  /** Without an id, adds a goal. Null takes a field out. */
  set_goal: defineAction({
    input: z.strictObject({
      id: z.string().optional(),
      title: z.string().trim().min(1, "Say what it is for"),
      target: z.number().positive("Give more than zero"),
      by: isoDate.nullish(),
      account: z.string().optional(),
      asset: z.string().optional(),
      tag: z.string().optional(),
      monthly: z.number().min(0).nullish(),
      baseline: z.number().min(0).nullish(),
      start: isoDate.nullish(),
      note: z.string().nullish(),
    }),
    async run({ id: given, target, monthly, baseline, ...rest }, context) {
      if (!(rest.account ?? rest.asset ?? rest.tag)) {
        throw new UserError("bad_arguments", "Say where the money is kept: an account, an asset or a tag.");
      }
      const view = await context.services.view();
      const id = given ?? freeId(rest.title, "goal", (other) => view.memory.goals.some((goal) => goal.id === other));
      const amounts = { target: String(target), monthly: typed(monthly), baseline: typed(baseline) };
      await editFile(context, FILE, setGoal(view, id, { ...rest, ...amounts }));
      return { id };
    },
  }),

  remove_goal: defineAction({
    input: z.strictObject({ id: z.string() }),
    async run(args, context) {
      const id = ownerLens(await context.services.view()).findItem("goal", args.id);
      await editFile(context, FILE, [{ op: "remove", path: `goals[${id}]` }]);
      return {};
    },
  }),
};
