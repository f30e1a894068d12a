import { z } from "zod";
import { UserError } from "../errors/user-error.ts";
import { type ActionContext, defineAction } from "./define-action.ts";

const nothing = z.strictObject({});

export const backupActions = {
  read_backups: defineAction({
    input: nothing,
    ownHome: true,
    run: async (_, { services, isRemote = false }) => ({ ...(await services.sidecar.readBackups()), isRemote }),
  }),

  back_up_now: defineAction({
    input: nothing,
    ownHome: true,
    run: (_, { services }) => services.sidecar.backUpNow(),
  }),

  set_daily_backups: defineAction({
    input: z.strictObject({ on: z.boolean() }),
    ownHome: true,
    run: ({ on }, { services }) => services.sidecar.writeSetting("backup.daily", String(on)),
  }),

  choose_backup_folder: defineAction({
    input: z.strictObject({ folder: z.string().min(1).max(1000) }),
    ownHome: true,
    run: async ({ folder }, context) => atThisComputer(context).chooseBackupFolder(folder),
  }),

  reveal_recovery_key: defineAction({
    input: nothing,
    ownHome: true,
    run: async (_, context) => ({ key: await atThisComputer(context).revealRecoveryKey() }),
  }),
};

// A paired phone can be revoked. A key that it has read, or a folder that it has chosen, would outlast that.
function atThisComputer(context: ActionContext) {
  if (!context.isRemote) return context.services.sidecar;
  throw new UserError("insufficient_scope", "Do this in a browser on the computer that runs Household Coach.");
}
