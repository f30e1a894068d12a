import { randomUUID } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { hashOf } from "../../shared/access/secret-codes.ts";
import { compareText } from "../../shared/collections/group.ts";
import type { BackupStatus, StoredBackup } from "../../shared/ports/backups.ts";
import { readConfig } from "../config-store.ts";
import type { Home } from "../home.ts";
import { readSecret } from "../secrets.ts";
import { isKeySeen } from "./recovery-key.ts";

const NAME = /^coach-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-([\w-]+)\.age$/;
const DRAFT = /^\.coach-[\w-]+\.age\.[\da-f-]{36}\.tmp$/;
// A younger draft may be another household's, and still growing.
const DRAFT_KEPT_MS = 24 * 3600_000;

/** A backup's file name. */
export function backupName(instant: string, mark: string): string {
  return `coach-${instant.slice(0, 19).replaceAll(":", "")}Z-${mark}.age`;
}

/** The name under which a backup is written, until it has been verified. */
export function draftName(name: string): string {
  return `.${name}.${randomUUID()}.tmp`;
}

/** Removes what backups that were cut short have left in a folder. */
export function removeOldDrafts(folder: string, now: Date): void {
  for (const name of readdirSync(folder).filter((each) => DRAFT.test(each))) {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats && now.getTime() - stats.mtimeMs > DRAFT_KEPT_MS) rmSync(join(folder, name), { force: true });
  }
}

/** What to say of a chosen folder that is not there. */
export function describeMissing(folder: string): string {
  return `${folder} is not there. Plug its disk in, or choose another with \`coach backup setup FOLDER\`.`;
}

/** The mark of a home's daily backups. Two households may share a folder, and neither may remove the other's. */
export function dailyMark(recoveryKey: string): string {
  return `daily-${hashOf(recoveryKey).slice(0, 8)}`;
}

/** The folder in the settings, else the one in the home. */
export function backupFolder(home: Home): string {
  return resolve(home.root, readConfig(home).backup.folder ?? "backups");
}

/** Where a home's backups go, and what is there. */
export async function backupStatus(home: Home): Promise<BackupStatus> {
  const { daily, folder: chosen } = readConfig(home).backup;
  const folder = backupFolder(home);
  const found = statSync(folder, { throwIfNoEntry: false });
  const key = await readSecret(home, "recovery_key");
  return {
    folder,
    daily,
    isReachable: found?.isDirectory() ?? chosen === undefined,
    sharesDisk: found ? found.dev === statSync(home.root).dev : chosen === undefined,
    isKeySeen: await isKeySeen(home),
    backups: found?.isDirectory() ? backupsIn(folder, key && dailyMark(key)) : [],
  };
}

function backupsIn(folder: string, ownMark: string | null): StoredBackup[] {
  const backups = readdirSync(folder).flatMap((name) => {
    const [, day, hour, minute, second, mark] = NAME.exec(name) ?? [];
    const stats = day && statSync(join(folder, name), { throwIfNoEntry: false });
    if (!stats || (mark?.startsWith("daily-") && mark !== ownMark)) return [];
    return { name, at: `${day}T${hour}:${minute}:${second}Z`, bytes: stats.size, isDaily: mark === ownMark };
  });
  return backups.sort((a, b) => compareText(b.at, a.at));
}
