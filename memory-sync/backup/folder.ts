import { randomUUID } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { compareText } from "../../shared/base/collections/group.ts";
import { hashOf } from "../../shared/base/text/secret-codes.ts";
import type { BackupStatus, StoredBackup } from "../../shared/home/ports/backups.ts";
import { readConfig } from "../config-store.ts";
import type { Home } from "../home.ts";
import { readSecret } from "../secrets.ts";
import { isCopy } from "./copy-mark.ts";
import { bestOf } from "./offer.ts";
import { isKeySeen } from "./recovery-key.ts";
import { survey } from "./survey.ts";

const NAME = /^coach-(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d)Z-[\w-]+\.age$/;
const DRAFT = /^\.coach-[\w-]+\.age\.[\da-f-]{36}\.tmp$/;
// A younger draft may be another household's, and still growing.
const DRAFT_KEPT_MS = 24 * 3600_000;
// Computers that share a folder never quite agree on the time.
const CLOCK_SLACK_MS = 10 * 60_000;

/** A backup's file name. */
export function backupName(instant: string, mark: string): string {
  return `coach-${instant.slice(0, 19).replaceAll(":", "")}Z-${mark}.age`;
}

/** The path for a new backup. If one with the same mark is as new or a little newer, this is dated a second later. */
export function freePlace(folder: string, instant: string, mark: string): string {
  const time = Date.parse(instant);
  const taken = readdirSync(folder)
    .filter((name) => name.endsWith(`-${mark}.age`))
    .map((name) => Date.parse(instantOf(name) ?? ""))
    .filter((other) => other <= time + CLOCK_SLACK_MS);
  const free = Math.max(time, ...taken.map((other) => other + 1000));
  return join(folder, backupName(new Date(free).toISOString(), mark));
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

/** The end of the names of a home's daily backups. Two homes may share a folder, and each removes only its own. */
export function dailyMark(recoveryKey: string): string {
  return `daily-${hashOf(recoveryKey).slice(0, 8)}`;
}

/** Whether a backup is a daily one of another household, or of this one on another computer. */
export function isAnotherHomes({ name, isDaily }: Pick<StoredBackup, "name" | "isDaily">): boolean {
  return name.includes("Z-daily-") && !isDaily;
}

/** The backup folder in the settings. A restored copy ignores it, since the original home still writes there. */
export function chosenFolder(home: Home): string | undefined {
  return isCopy(home) ? undefined : readConfig(home).backup.folder;
}

/** The chosen folder, else the one in the home. */
export function backupFolder(home: Home): string {
  return resolve(home.root, chosenFolder(home) ?? "backups");
}

/** Where a home's backups go, and what is there. */
export async function backupStatus(home: Home, now = new Date()): Promise<BackupStatus> {
  const [{ daily }, chosen] = [readConfig(home).backup, chosenFolder(home)];
  const folder = backupFolder(home);
  const found = statSync(folder, { throwIfNoEntry: false });
  return {
    folder,
    daily,
    isReachable: found?.isDirectory() ?? chosen === undefined,
    sharesDisk: found ? found.dev === statSync(home.root).dev : chosen === undefined,
    isKeySeen: await isKeySeen(home),
    backups: found?.isDirectory() ? await backupsIn(home, folder, now) : [],
  };
}

async function backupsIn(home: Home, folder: string, now: Date): Promise<StoredBackup[]> {
  const files = readdirSync(folder).flatMap((name) => {
    const [at, file] = [instantOf(name), join(folder, name)];
    const stats = at && statSync(file, { throwIfNoEntry: false });
    return stats ? { name, at, file, stats } : [];
  });
  files.sort((a, b) => compareText(b.at, a.at));
  const key = await readSecret(home, "recovery_key");
  const holdings = key ? await survey(home, key, files) : [];
  const backups = files.map(({ name, at, stats }, index) => ({
    name,
    at,
    bytes: stats.size,
    isDaily: key !== null && name.endsWith(`Z-${dailyMark(key)}.age`),
    isFuture: Date.parse(at) > now.getTime() + CLOCK_SLACK_MS,
    holds: holdings[index] ?? null,
  }));
  const best = bestOf(backups);
  return backups.map((backup) => ({ ...backup, isOffered: backup === best }));
}

function instantOf(name: string): string | null {
  const [, day, hour, minute, second] = NAME.exec(name) ?? [];
  return day ? `${day}T${hour}:${minute}:${second}Z` : null;
}
