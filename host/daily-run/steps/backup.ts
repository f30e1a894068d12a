import { isKeySeen } from "../../../memory-sync/backup/recovery-key.ts";
import { backUpAndRotate } from "../../../memory-sync/backup/routine.ts";
import { skipped } from "../../../shared/actions/daily-run/step.ts";
import { plural } from "../../../shared/base/text/words.ts";
import type { HostStep } from "../host-step.ts";

/** Writes the day's backup, verifies it, and removes those that are no longer kept. */
export const backupStep: HostStep = {
  name: "backup",
  title: "Backup",
  // A disk that is plugged in only by day would otherwise never get one.
  persistent: true,
  async run(services) {
    const [{ config, memory }, { accounts }] = await Promise.all([services.sidecar.readHome(), services.view()]);
    if (!config.backup.daily) return skipped("Daily backups are off.");
    if (accounts.length === 0 && Object.keys(memory).length === 0) return skipped("There is nothing to keep yet.");
    const { bytes, removed, sharesDisk, leftOut } = await backUpAndRotate(services);
    const doubts = [
      sharesDisk && "It is on the same disk as your data.",
      !(await isKeySeen(services.home)) && "You have not seen its recovery key yet.",
      leftOut.length > 0 && `It leaves out ${leftOut.join(", ")}.`,
    ].filter(Boolean);
    const work = `Wrote and verified ${(bytes / 1e6).toFixed(1)} MB${removed > 0 ? `, and removed ${plural(removed, "older one")}` : ""}.`;
    return { status: doubts.length > 0 ? "warning" : "ok", summary: [work, ...doubts].join(" ") };
  },
};
