import { decrypt, type Opener, openerKindOf } from "../../memory-sync/backup/encryption.ts";
import { backupFolder, backupStatus, describeMissing } from "../../memory-sync/backup/folder.ts";
import { restoreBackup } from "../../memory-sync/backup/restore.ts";
import { takeOver } from "../../memory-sync/backup/take-over.ts";
import type { Home } from "../../memory-sync/home.ts";
import { readSecret } from "../../memory-sync/secrets.ts";
import type { Restored } from "../../shared/home/ports/backups.ts";
import { COPY_NOTICE } from "../../shared/home/ports/restored-copy.ts";
import { askSecret } from "../ask-secret.ts";
import { print, printJson, remark } from "../output.ts";
import { currentHome } from "../services.ts";

export async function restore(file: string, { json }: { json?: boolean }): Promise<void> {
  const home = await currentHome();
  const restored = await restoreBackup(home, file, await openerOf(home, file));
  if (json) return printJson(restored);
  print(`Restored the backup of ${restored.created.slice(0, 16).replace("T", " ")} UTC.`);
  if (restored.kept) print(`What it replaced is kept in ${restored.kept}`);
  for (const note of await notesOn(home, restored)) remark(`Note: ${note}`);
}

export async function takeOverHere(): Promise<void> {
  const home = await currentHome();
  const { wasCopy, missingFolder } = await takeOver(home);
  if (!wasCopy) return print("This is the home already.");
  print("This is the home now. It syncs the banks, and sends the alerts and digests.");
  if (missingFolder) print(`${missingFolder} is not on this computer: \`coach backup setup FOLDER\` chooses another.`);
  print(`Its backups go to ${backupFolder(home)}.`);
}

async function notesOn(home: Home, { lost, hasOtherKey, isCopy }: Restored): Promise<string[]> {
  const { daily, folder, isReachable } = await backupStatus(home);
  const listed = (names: string[], lead: string, wayOut: string) =>
    names.length > 0 && `${lead}: ${names.join(", ")}. ${wayOut}`;
  return [
    listed(
      lost.heldTokens,
      "These tokens are held back, as they may have been revoked since",
      "`coach token resume NAME` lets one work again.",
    ),
    listed(lost.devices, "These devices are signed out", "`coach device pair NAME` pairs one again."),
    listed(lost.clients, "These remote clients have no access", "Connect again those that you still use."),
    hasOtherKey && "New backups open with this home's own recovery key, not that backup's: `coach backup key`.",
    daily ? `Daily backups now go to ${folder}.` : "Daily backups are off in the restored settings.",
    !isReachable && describeMissing(folder),
    isCopy && COPY_NOTICE,
  ].filter((note) => note !== false);
}

async function openerOf(home: Home, file: string): Promise<Opener> {
  const kind = openerKindOf(file);
  if (kind === "passphrase")
    return { kind, secret: home.env.COACH_BACKUP_PASSPHRASE || (await askSecret("Passphrase")) };

  const own = await readSecret(home, "recovery_key");
  const opened = own && (await decrypt(file, { kind, secret: own }).catch(() => null));
  if (!opened) return { kind, secret: await askSecret("Recovery key") };
  opened.destroy();
  return { kind, secret: own };
}
