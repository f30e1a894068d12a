import { join } from "node:path";
import { type Message, message, sentences } from "../../shared/base/messages/message.ts";
import type { BackupStatus, StoredBackup } from "../../shared/home/ports/backups.ts";

type Listed = Omit<StoredBackup, "isOffered">;

/** The backup to restore after a loss, from a list that is newest first: the last one that is not empty. */
export function bestOf(backups: readonly Listed[]): Listed | undefined {
  const past = backups.filter(({ isFuture }) => !isFuture);
  // Of those that the home's key does not open, only the size tells: a much smaller one may be an empty home's.
  const closed = past.filter(({ holds }) => !holds);
  const largest = Math.max(...closed.map(({ bytes }) => bytes));
  return (
    past.find(({ holds }) => holds?.transactions) ??
    closed.find(({ bytes }) => bytes >= largest * 0.9) ??
    past.find(({ holds }) => holds && holds.decisions + holds.memory > 0)
  );
}

/** Names the backup to restore, any that holds more, and last the command. Null if there is none to offer. */
export function describeOffer({ folder, backups }: BackupStatus): Message | null {
  const offered = backups.find(({ isOffered }) => isOffered);
  if (!offered) return null;
  const rowsIn = ({ holds }: StoredBackup) => holds?.transactions ?? 0;
  const fullest = backups.reduce((best, each) => (rowsIn(each) > rowsIn(best) ? each : best), offered);
  const file = join(folder, offered.name);
  const facts = { day: offered.at.slice(0, 10), isLast: offered === backups.find(({ isFuture }) => !isFuture) };
  return sentences(
    offered.holds
      ? message("backup.offer", { ...facts, rows: rowsIn(offered) })
      : message("backup.offer_closed", facts),
    fullest !== offered && message("backup.fuller", { name: fullest.name, rows: rowsIn(fullest) }),
    message("backup.restore_command", { file: /^[\w/.-]+$/.test(file) ? file : `"${file}"` }),
  );
}

/** `describeOffer`, but only when this home's last backup is empty or there is none, and the folder has a fuller one. */
export function describeHidden(status: BackupStatus): Message | null {
  const last = status.backups.find(({ isFuture, holds }) => !isFuture && holds);
  return last?.holds?.transactions || last?.isOffered ? null : describeOffer(status);
}
