import { z } from "zod";
import { userError } from "../base/errors/user-error.ts";
import { type ActionContext, defineAction } from "./define-action.ts";

const nothing = z.strictObject({});
const LARGEST_UPLOAD_GB = 2;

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
    run: ({ on }, { services }) => services.sidecar.writeSettings({ "backup.daily": String(on) }),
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

  // In pieces, since the worker could not hold a large backup in its memory. `size` is that of the whole file.
  upload_backup_piece: defineAction({
    input: z.strictObject({ size: z.int().min(0), offset: z.int().min(0), base64: z.string() }),
    ownHome: true,
    async run({ size, offset, base64 }, context) {
      const sidecar = atThisComputer(context);
      if (Math.max(size, offset) <= LARGEST_UPLOAD_GB * 1e9) return sidecar.receiveBackupPiece(offset, base64);
      throw userError("body_too_large.backup", { gigabytes: LARGEST_UPLOAD_GB });
    },
  }),

  restore_backup: defineAction({
    input: z.strictObject({ name: z.string().min(1).max(255), secret: z.string().min(1) }),
    ownHome: true,
    run: async ({ name, secret }, context) => atThisComputer(context).restoreUpload(name, secret),
  }),

  take_over: defineAction({
    input: nothing,
    ownHome: true,
    run: (_, { services }) => services.sidecar.takeOver(),
  }),
};

// A paired phone can be revoked. A key that it has read, or a folder that it has chosen, would outlast that.
function atThisComputer(context: ActionContext) {
  if (!context.isRemote) return context.services.sidecar;
  throw userError("insufficient_scope.this_computer");
}
