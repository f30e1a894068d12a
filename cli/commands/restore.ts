import type { Command } from "commander";
import { decrypt, type Opener, openerKindOf } from "../../memory-sync/backup/encryption.ts";
import { backupStatus } from "../../memory-sync/backup/folder.ts";
import { restoreBackup } from "../../memory-sync/backup/restore.ts";
import { startAfresh } from "../../memory-sync/database/afresh.ts";
import type { Home } from "../../memory-sync/home.ts";
import { readSecret } from "../../memory-sync/secrets.ts";
import { type Message, message } from "../../shared/base/messages/message.ts";
import type { Restored } from "../../shared/home/ports/backups.ts";
import { COPY_NOTICE } from "../../shared/home/ports/restored-copy.ts";
import { askSecret } from "../ask-secret.ts";
import { addExamples } from "../flags.ts";
import { print, printJson, remark } from "../output.ts";
import { currentHome } from "../services.ts";

// These commands run no action: an action opens the ledger, and they replace its file.
export default function addRestoreCommands(program: Command): void {
  addExamples(program.command("start-afresh"), "").option("--json", "print JSON").action(afresh);
  addExamples(program.command("restore"), "/media/usb/coach-2026-12-25T083000Z-4f2a.age")
    .argument("<file>", "its recovery key or passphrase is typed or piped in")
    .option("--json", "print JSON")
    .action(restore);
}

async function restore(file: string, { json }: { json?: boolean }): Promise<void> {
  const home = await currentHome();
  const restored = await restoreBackup(home, file, await openerOf(home, file));
  if (json) return printJson(restored);
  print(`Restored the backup of ${restored.created.slice(0, 16).replace("T", " ")} UTC.`);
  if (restored.kept) print(`What it replaced is kept in ${restored.kept}`);
  for (const note of await notesOn(home, restored)) remark(`Note: ${note}`);
}

async function afresh({ json }: { json?: boolean }): Promise<void> {
  const started = await startAfresh(await currentHome());
  if (json) return printJson(started);
  print("This home has an empty ledger now. The memory and the backups are as they were.");
  if (started.kept) print(`What was left of the old one is kept in ${started.kept}`);
}

async function notesOn(home: Home, { lost, hasOtherKey, isCopy }: Restored): Promise<(string | Message)[]> {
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
    !isReachable && message("no_backup_folder.missing", { folder }),
    isCopy && COPY_NOTICE,
  ].filter((note) => note !== false);
}

async function openerOf(home: Home, file: string): Promise<Opener> {
  const kind = openerKindOf(file);
  if (kind === "passphrase") return { kind, secret: home.env.COACH_BACKUP_PASSPHRASE || (await askSecret(kind)) };

  const own = await readSecret(home, "recovery_key");
  const opened = own && (await decrypt(file, { kind, secret: own }).catch(() => null));
  if (!opened) return { kind, secret: await askSecret(kind) };
  opened.destroy();
  return { kind, secret: own };
}
