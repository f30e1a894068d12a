import { backupStatus, describeMissing, isAnotherHomes } from "../../memory-sync/backup/folder.ts";
import { describeHidden } from "../../memory-sync/backup/offer.ts";
import type { LocalPorts } from "../../memory-sync/local-ports.ts";
import { dateIn, daysBetween } from "../../shared/base/dates/dates.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";

const OLD_AFTER_DAYS = 7;

/** What `coach doctor` says of the backups. */
export async function checkBackups({ home, now }: Pick<LocalPorts, "home" | "now">): Promise<Verdict> {
  const status = await backupStatus(home, now());
  const { folder, daily, isReachable, sharesDisk, isKeySeen, backups } = status;
  const setUp = "`coach backup setup FOLDER`";
  if (!isReachable) return ["problem", describeMissing(folder)];
  const hidden = describeHidden(status);
  const future = backups.some(({ isFuture }) => isFuture) && "A backup is dated in the future: check the clock.";
  // Another home's daily backups do not keep this one safe.
  const day = backups.find((backup) => !backup.isFuture && !isAnotherHomes(backup))?.at.slice(0, 10);
  if (!day) {
    const none = `There is no backup yet. ${setUp} makes one, and one each day.`;
    return ["note", [none, future, hidden && `The folder has another home's. ${hidden}`].filter(Boolean).join(" ")];
  }
  const advice = [
    daysBetween(day, dateIn("UTC", now())) > OLD_AFTER_DAYS && "That is old: `coach backup` makes one now.",
    !daily && `Daily backups are off: ${setUp} turns them on.`,
    sharesDisk && `It is on the same disk as your data: choose another with ${setUp}.`,
    !isKeySeen && "You have not seen the recovery key: `coach backup key` shows it.",
    future,
    hidden,
  ].filter(Boolean);
  return [advice.length > 0 ? "note" : "ok", [`The last is of ${day}, in ${folder}.`, ...advice].join(" ")];
}
