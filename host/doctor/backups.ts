import { backupStatus, describeMissing } from "../../memory-sync/backup/folder.ts";
import type { LocalPorts } from "../../memory-sync/local-ports.ts";
import { dateIn, daysBetween } from "../../shared/dates/dates.ts";
import type { Verdict } from "../../shared/errors/health.ts";

const OLD_AFTER_DAYS = 7;

/** What `coach doctor` says of the backups. */
export async function checkBackups({ home, now }: LocalPorts): Promise<Verdict> {
  const { folder, daily, isReachable, sharesDisk, isKeySeen, backups } = await backupStatus(home);
  const setUp = "`coach backup setup FOLDER`";
  if (!isReachable) return ["problem", describeMissing(folder)];
  const day = backups[0]?.at.slice(0, 10);
  if (!day) return ["note", `There is no backup yet. ${setUp} makes one, and one each day.`];
  const advice = [
    daysBetween(day, dateIn("UTC", now())) > OLD_AFTER_DAYS && "That is old: `coach backup` makes one now.",
    !daily && `Daily backups are off: ${setUp} turns them on.`,
    sharesDisk && `It is on the same disk as your data: choose another with ${setUp}.`,
    !isKeySeen && "You have not seen the recovery key: `coach backup key` shows it.",
  ].filter(Boolean);
  return [advice.length > 0 ? "note" : "ok", [`The last is of ${day}, in ${folder}.`, ...advice].join(" ")];
}
