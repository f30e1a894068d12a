import { join } from "node:path";
import { plural } from "../../shared/base/text/words.ts";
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
export function describeOffer({ folder, backups }: BackupStatus): string | null {
  const offered = backups.find(({ isOffered }) => isOffered);
  if (!offered) return null;
  const rowsIn = ({ holds }: StoredBackup) => holds?.transactions ?? 0;
  const fullest = backups.reduce((best, each) => (rowsIn(each) > rowsIn(best) ? each : best), offered);
  const day = offered.at.slice(0, 10);
  const file = join(folder, offered.name);
  const which = offered === backups.find(({ isFuture }) => !isFuture) ? "last" : "best";
  return [
    offered.holds
      ? `The ${which} backup is of ${day}, with ${plural(rowsIn(offered), "transaction")}.`
      : `The ${which} backup is of ${day}, and needs the recovery key or the passphrase that it was made with.`,
    ...(fullest === offered ? [] : [`(${fullest.name} holds more: ${plural(rowsIn(fullest), "transaction")}.)`]),
    `This brings it back, and keeps what it replaces: coach restore ${/^[\w/.-]+$/.test(file) ? file : `"${file}"`}`,
  ].join(" ");
}

/** The offer, if the home's own last backup is empty or there is none: that must not hide a real one. */
export function describeHidden(status: BackupStatus): string | null {
  const last = status.backups.find(({ isFuture, holds }) => !isFuture && holds);
  return last?.holds?.transactions || last?.isOffered ? null : describeOffer(status);
}
