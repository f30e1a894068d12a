import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { hashOf } from "../../shared/access/secret-codes.ts";
import { compareText } from "../../shared/collections/group.ts";
import type { BackupStatus, StoredBackup } from "../../shared/ports/backups.ts";
import { readConfig } from "../config-store.ts";
import type { Home } from "../home.ts";
import { readSecret } from "../secrets.ts";
import { isKeySeen } from "./recovery-key.ts";

const NAME = /^coach-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-([\w-]+)\.age$/;

/** A backup's file name. */
export function backupName(instant: string, mark: string): string {
  return `coach-${instant.slice(0, 19).replaceAll(":", "")}Z-${mark}.age`;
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
