import { resolve } from "node:path";
import type { Command } from "commander";
import { createBackup } from "../../memory-sync/backup/create.ts";
import type { Opener } from "../../memory-sync/backup/encryption.ts";
import { backupFolder, backupStatus } from "../../memory-sync/backup/folder.ts";
import { describeHidden, describeOffer } from "../../memory-sync/backup/offer.ts";
import { isKeySeen, revealRecoveryKey } from "../../memory-sync/backup/recovery-key.ts";
import type { Home } from "../../memory-sync/home.ts";
import { backupActions } from "../../shared/actions/backups.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { message } from "../../shared/base/messages/message.ts";
import type { Backup } from "../../shared/home/ports/backups.ts";
import { askSecret } from "../ask-secret.ts";
import { act, defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { currentHome, type LocalServices, withServices } from "../services.ts";
import { isTerminal, requireTerminal } from "../terminal.ts";

interface BackupOptions {
  to?: string;
  passphrase?: boolean;
  json?: boolean;
}

const SHORTEST_PASSPHRASE = 12;

export default function addBackupCommands(program: Command): void {
  const backup = addExamples(program.command("backup"), "--to /media/usb")
    .option("--to <folder>", "where to write it (default: the folder of the daily backups)")
    .option("--passphrase", "lock it with a passphrase, typed or piped in, instead of the recovery key")
    .option("--json", "print JSON")
    .action((options: BackupOptions) => withServices((services) => backUp(services, options)));
  const aboutSetUp = "Choose the folder of the daily backups, make one there, and see the recovery key";
  addSubcommand(backup, "setup", aboutSetUp, "/media/usb/coach")
    .argument("<folder>", "best on another disk, or synced elsewhere")
    .option("--json", "print JSON")
    .action((folder: string, _, self: Command) =>
      withServices((services) => setUp(services, folder, self.optsWithGlobals())),
    );
  addSubcommand(backup, "list", "List the backups in that folder")
    .option("--json", "print JSON")
    .action((_, self: Command) => list(self.optsWithGlobals()));
  addSubcommand(backup, "key", "Show the recovery key (at a terminal only)").action(async () => {
    requireTerminal("coach backup key");
    print(await revealRecoveryKey(await currentHome()));
  });
  takeOver(backup);
}

const takeOver = defineChange({
  command: "take-over",
  summary: "Say that this restored copy is the home now: it syncs the banks and sends alerts from here on",
  action: backupActions.take_over,
  example: "",
  async print({ wasCopy, missingFolder }) {
    if (!wasCopy) return print("This is the home already.");
    print("This is the home now. It syncs the banks, and sends the alerts and digests.");
    if (missingFolder)
      print(`${missingFolder} is not on this computer: \`coach backup setup FOLDER\` chooses another.`);
    print(`Its backups go to ${backupFolder(await currentHome())}.`);
  },
});

/** Makes a backup, and says where it is. */
export async function backUp(services: LocalServices, { to, passphrase, json }: BackupOptions = {}): Promise<void> {
  const opener = await (passphrase ? newPassphrase(services.home) : ownKey(services.home));
  report(await createBackup(services, opener, { to }), json);
}

async function setUp(services: LocalServices, folder: string, { json, passphrase }: BackupOptions): Promise<void> {
  if (passphrase) throw userError("bad_arguments.daily_passphrase");
  report(await act(services, backupActions.choose_backup_folder, { folder: resolve(folder) }), json);
  await ownKey(services.home, { show: isTerminal() });
  const hidden = describeHidden(await backupStatus(services.home));
  if (hidden) remark(`Note: This home has no transactions, and the folder has other backups. ${hidden}`);
}

async function list({ json }: BackupOptions): Promise<void> {
  const status = await backupStatus(await currentHome());
  if (json) return printJson(status);
  if (!status.isReachable) throw userError("no_backup_folder.missing", { folder: status.folder });
  if (status.backups.length === 0) return print(`There is no backup in ${status.folder}. \`coach backup\` makes one.`);
  print(`In ${status.folder}\n`);
  printTable(status.backups, [
    ["File", ({ name }) => name],
    ["MB", ({ bytes }) => (bytes / 1e6).toFixed(1), "right"],
    ["Holds", ({ holds }) => (holds ? message("backup.holdings", holds) : "unknown: this home's key does not open it")],
    ["Kept", ({ isDaily }) => (isDaily ? "in rotation" : "until you delete it")],
    ["Note", ({ isFuture }) => (isFuture ? "dated in the future" : "")],
  ]);
  const offer = describeOffer(status);
  if (offer) print(`\n${offer}`);
}

function report(backup: Backup, json?: boolean): void {
  if (json) printJson(backup);
  else print(`Backed up and verified: ${backup.file} (${(backup.bytes / 1e6).toFixed(1)} MB)`);
  if (backup.sharesDisk) remark("Note: This backup is on the same disk as your data. Copy it to another one.");
  if (!backup.hasDatabase) remark("Note: The database is on the server at database.url, and is not in this backup.");
  for (const path of backup.leftOut)
    remark(`Note: ${path} is left out: it leads out of the memory, or is not a plain file.`);
}

async function ownKey(home: Home, { show = false } = {}): Promise<Opener> {
  const isNews = !(await isKeySeen(home));
  const secret = await revealRecoveryKey(home);
  if (isNews || show) {
    remark(`Your recovery key opens your backups on another machine. Keep it away from this one:\n\n  ${secret}\n`);
    remark("`coach backup key` shows it again.");
  }
  return { kind: "key", secret };
}

async function newPassphrase({ env }: Home): Promise<Opener> {
  const secret = env.COACH_BACKUP_PASSPHRASE || (await askSecret("passphrase"));
  if (secret.length < SHORTEST_PASSPHRASE) throw userError("bad_passphrase.short", { shortest: SHORTEST_PASSPHRASE });
  if (!env.COACH_BACKUP_PASSPHRASE && isTerminal() && (await askSecret("passphrase", "Once more")) !== secret)
    throw userError("bad_passphrase.differs");
  return { kind: "passphrase", secret };
}
