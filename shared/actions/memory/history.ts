import { z } from "zod";
import { UserError } from "../../base/errors/user-error.ts";
import { defineAction } from "../define-action.ts";

// The history's own refusals name commits and files.
const REFUSALS: Record<string, string> = {
  revert_conflict: "The same details were changed again later. Revert the later change first.",
  nothing_to_revert: "This change has already been taken back.",
  invalid_change: "Later records depend on this change, so it cannot be taken back alone.",
};

export const historyActions = {
  read_history: defineAction({
    input: z.strictObject({ most: z.int().min(1).max(2000) }),
    async run({ most }, { services: { sidecar } }) {
      const [history, { config }] = await Promise.all([sidecar.readHistory(most), sidecar.readHome()]);
      return { ...history, is_on: config.memory.history };
    },
  }),

  revert_change: defineAction({
    input: z.strictObject({ id: z.string().max(40) }),
    run: ({ id }, { services, actor }) =>
      services.sidecar.revertChange(id, actor).catch((error) => {
        const reason = error instanceof UserError && REFUSALS[error.code];
        throw reason ? new UserError(error.code, reason) : error;
      }),
  }),
};
