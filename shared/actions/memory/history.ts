import { z } from "zod";
import { defineAction } from "../define-action.ts";

export const historyActions = {
  read_history: defineAction({
    input: z.strictObject({ most: z.int().min(1).max(2000) }),
    async run({ most }, { services: { sidecar } }) {
      const [history, { config }] = await Promise.all([sidecar.readHistory(most), sidecar.readHome()]);
      return { ...history, is_on: config.memory.history };
    },
  }),

  revert_change: defineAction({
    input: z.strictObject({ id: z.string().max(40).describe("The change's id") }),
    run: ({ id }, { services, actor, editing }) =>
      services.sidecar.revertChange(id, { source: actor, reason: editing?.reason }),
  }),
};
