import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { withSetting } from "../../shared/home/config/config-file.ts";
import { refuseInCopy } from "../../shared/home/ports/restored-copy.ts";
import { readConfig, writeSetting } from "../config-store.ts";
import type { LocalPorts } from "../local-ports.ts";
import { type Backup, createBackup } from "./create.ts";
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
  if (!isAbsolute(folder)) {
    throw new UserError(
      "bad_folder",
      `"${typed}" is not a whole path. Start it with / or ~, or with a drive's letter.`,
    );
  }
  const secret = await recoveryKey(home);
  const chosen = (config: string) => withSetting(withSetting(config, "backup.folder", folder), "backup.daily", "true");
  // The backup holds the choice already, or restoring it would send the daily ones back to the old folder.
  const backup = await createBackup(
    ports,
    { kind: "key", secret },
    { to: folder, mark: dailyMark(secret), settings: chosen },
  );
  await writeSetting(home, "backup.folder", folder);
  await writeSetting(home, "backup.daily", "true");
  return backup;
}
