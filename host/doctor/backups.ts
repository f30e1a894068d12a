import { backupStatus, isAnotherHomes } from "../../memory-sync/backup/folder.ts";
import { describeHidden } from "../../memory-sync/backup/offer.ts";
import type { LocalPorts } from "../../memory-sync/local-ports.ts";
import { dateIn, daysBetween } from "../../shared/base/dates/dates.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";
import { message, sentences } from "../../shared/base/messages/message.ts";

const OLD_AFTER_DAYS = 7;

/** What `coach doctor` says of the backups. */
export async function checkBackups({ home, now }: Pick<LocalPorts, "home" | "now">): Promise<Verdict> {
  const status = await backupStatus(home, now());
  const { folder, daily, isReachable, sharesDisk, isKeySeen, backups } = status;

  if (!isReachable) return ["problem", message("no_backup_folder.missing", { folder })];
  const hidden = describeHidden(status);
  const future = backups.some(({ isFuture }) => isFuture) && message("doctor.future_backup");
  // Daily backups that another home wrote in this folder do not count.
  const day = backups.find((backup) => !backup.isFuture && !isAnotherHomes(backup))?.at.slice(0, 10);
  if (!day)
    return [
      "note",
      sentences(message("doctor.no_backup"), future, hidden && message("doctor.others_backups", { offer: hidden })),
    ];
  const advice = [
    daysBetween(day, dateIn("UTC", now())) > OLD_AFTER_DAYS && message("doctor.old_backup"),
    !daily && message("doctor.backups_off"),
    sharesDisk && message("doctor.same_disk"),
    !isKeySeen && message("doctor.key_unseen"),
    future,
    hidden,
  ];
  return [advice.some(Boolean) ? "note" : "ok", sentences(message("doctor.last_backup", { day, folder }), ...advice)];
}
