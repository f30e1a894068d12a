import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { userError } from "../../shared/base/errors/user-error.ts";
import { withChanges } from "../../shared/home/config/config-file.ts";
import type { Backup } from "../../shared/home/ports/backups.ts";
import { refuseInCopy } from "../../shared/home/ports/restored-copy.ts";
import { readConfig, writeSettings } from "../config-store.ts";
import type { LocalPorts } from "../local-ports.ts";
import { createBackup } from "./create.ts";
import { backupStatus, dailyMark, removeOldDrafts } from "./folder.ts";
import { recoveryKey } from "./recovery-key.ts";
import { outgrown } from "./rotation.ts";

/** Makes the day's backup, and only once that is verified removes the old ones that are no longer kept. */
export async function backUpAndRotate(ports: LocalPorts): Promise<Backup & { removed: number }> {
  const { home } = ports;
  const secret = await recoveryKey(home);
  const backup = await createBackup(ports, { kind: "key", secret }, { mark: dailyMark(secret) });
  const { folder, backups } = await backupStatus(home, ports.now());
  const old = outgrown(backups, readConfig(home).backup);
  for (const { name } of old) rmSync(join(folder, name), { force: true });
  removeOldDrafts(folder, ports.now());
  return { ...backup, removed: old.length };
}

/** Makes a backup in a folder and, once that has worked, sends the daily ones there. */
export async function chooseBackupFolder(ports: LocalPorts, typed: string): Promise<Backup> {
  const { home } = ports;
  refuseInCopy(await ports.sidecar.readHome());
  const folder = typed.replace(/^~(?=$|[\\/])/, () => home.env.HOME ?? homedir());
  if (!isAbsolute(folder)) throw userError("bad_folder.relative", { typed });
  const secret = await recoveryKey(home);
  const choice = { "backup.folder": folder, "backup.daily": "true" };
  // The backup holds the choice already, or restoring it would send the daily ones back to the old folder.
  const settings = (text: string) => withChanges(text, choice);
  const backup = await createBackup(ports, { kind: "key", secret }, { to: folder, mark: dailyMark(secret), settings });
  await writeSettings(home, choice);
  return backup;
}
