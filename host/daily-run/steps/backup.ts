import { isKeySeen } from "../../../memory-sync/backup/recovery-key.ts";
import { backUpAndRotate } from "../../../memory-sync/backup/routine.ts";
import { skipped } from "../../../shared/actions/daily-run/step.ts";
import { joined } from "../../../shared/analysis/alerts/wording.ts";
import { message } from "../../../shared/base/messages/message.ts";
import type { HostStep } from "../host-step.ts";

/** Writes the day's backup, verifies it, and removes those that are no longer kept. */
export const backupStep: HostStep = {
  name: "backup",
  title: message("step.backup"),
  // A disk that is plugged in only by day would otherwise never get one.
  persistent: true,
  async run(services) {
    const [{ config, memory }, { accounts }] = await Promise.all([services.sidecar.readHome(), services.view()]);
    if (!config.backup.daily) return skipped(message("step.backup.off"));
    if (accounts.length === 0 && Object.keys(memory).length === 0) return skipped(message("step.backup.empty"));
    const { bytes, removed, sharesDisk, leftOut } = await backUpAndRotate(services);
    const doubts = [
      sharesDisk && message("step.backup.same_disk"),
      !(await isKeySeen(services.home)) && message("step.backup.key_unseen"),
      leftOut.length > 0 && message("step.backup.left_out", { files: leftOut.join(", ") }),
    ];
    const work = message("step.backup.written", { megabytes: bytes / 1e6, removed });
    return { status: doubts.some(Boolean) ? "warning" : "ok", summary: joined([work, ...doubts]) };
  },
};
