import { resolve } from "node:path";
import type { Command } from "commander";
import type { Backup } from "../../memory-sync/backup/create.ts";
import type { Opener } from "../../memory-sync/backup/encryption.ts";
import type { Home } from "../../memory-sync/home.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { describeHoldings } from "../../shared/base/text/holdings.ts";
import { askSecret } from "../ask-secret.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { currentHome, type LocalServices, withServices } from "../services.ts";
import { isTerminal, requireTerminal } from "../terminal.ts";

interface BackupOptions {
  to?: string;
  passphrase?: boolean;
  json?: boolean;
}

const SHORTEST_PASSPHRASE = 12;
const keys = () => import("../../memory-sync/backup/recovery-key.ts");
const folders = () => import("../../memory-sync/backup/folder.ts");
const offers = () => import("../../memory-sync/backup/offer.ts");

const restoring = () => import("./restore-actions.ts");

export default function addBackupCommands(program: Command): void {
  const backup = program
    .command("backup")
    .option("--to <folder>", "where to write it (default: the folder of the daily backups)")
    .option("--passphrase", "lock it with a passphrase, typed or piped in, instead of the recovery key")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach backup --to /media/usb")
    .action((options: BackupOptions) => withServices((services) => backUp(services, options)));

  backup
    .command("setup")
    .description("Choose the folder of the daily backups, make one there, and see the recovery key")
    .argument("<folder>", "best on another disk, or synced elsewhere")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach backup setup /media/usb/coach")
    .action((folder: string, _, self: Command) =>
      withServices((services) => setUp(services, folder, self.optsWithGlobals())),
    );

  backup
    .command("list")
    .description("List the backups in that folder")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach backup list")
    .action((_, self: Command) => list(self.optsWithGlobals()));

  backup
    .command("key")
    .description("Show the recovery key (at a terminal only)")
    .addHelpText("after", "\nExample:\n  coach backup key")
    .action(async () => {
      requireTerminal("coach backup key");
      print(await (await keys()).revealRecoveryKey(await currentHome()));
    });

  backup
    .command("take-over")
    .description("Say that this restored copy is the home now: it syncs the banks and sends alerts from here on")
    .addHelpText("after", "\nExample:\n  coach backup take-over")
    .action(async () => (await restoring()).takeOverHere());

  program
    .command("start-afresh")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach start-afresh")
    .action(afresh);

  program
    .command("restore")
    .argument("<file>", "its recovery key or passphrase is typed or piped in")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach restore /media/usb/coach-2026-12-25T083000Z-4f2a.age")
    .action(async (file: string, options: { json?: boolean }) => (await restoring()).restore(file, options));
}

/** Makes a backup, and says where it is. */
export async function backUp(services: LocalServices, { to, passphrase, json }: BackupOptions = {}): Promise<void> {
  const { createBackup } = await import("../../memory-sync/backup/create.ts");
  const opener = await (passphrase ? newPassphrase(services.home) : ownKey(services.home));
  report(await createBackup(services, opener, { to }), json);
}

async function setUp(services: LocalServices, folder: string, { json, passphrase }: BackupOptions): Promise<void> {
  if (passphrase) throw new UserError("bad_arguments", "Daily backups use the recovery key. Leave out --passphrase.");
  const { chooseBackupFolder } = await import("../../memory-sync/backup/routine.ts");
  report(await chooseBackupFolder(services, resolve(folder)), json);
  await ownKey(services.home, { show: isTerminal() });
  const hidden = (await offers()).describeHidden(await (await folders()).backupStatus(services.home));
  if (hidden) remark(`Note: This home has no transactions, and the folder has other backups. ${hidden}`);
}

async function list({ json }: BackupOptions): Promise<void> {
  const { backupStatus, describeMissing } = await folders();
  const status = await backupStatus(await currentHome());
  if (json) return printJson(status);
  if (!status.isReachable) throw new UserError("no_backup_folder", describeMissing(status.folder));
  if (status.backups.length === 0) return print(`There is no backup in ${status.folder}. \`coach backup\` makes one.`);
  print(`In ${status.folder}\n`);
  printTable(status.backups, [
    ["File", ({ name }) => name],
    ["MB", ({ bytes }) => (bytes / 1e6).toFixed(1), "right"],
    ["Holds", ({ holds }) => (holds ? describeHoldings(holds) : "unknown: this home's key does not open it")],
    ["Kept", ({ isDaily }) => (isDaily ? "in rotation" : "until you delete it")],
    ["Note", ({ isFuture }) => (isFuture ? "dated in the future" : "")],
  ]);
  const offer = (await offers()).describeOffer(status);
  if (offer) print(`\n${offer}`);
}

async function afresh({ json }: { json?: boolean }): Promise<void> {
  const { startAfresh } = await import("../../memory-sync/database/afresh.ts");
  const started = await startAfresh(await currentHome());
  if (json) return printJson(started);
  print("This home has an empty ledger now. The memory and the backups are as they were.");
  if (started.kept) print(`What was left of the old one is kept in ${started.kept}`);
}

function report(backup: Backup, json?: boolean): void {
  if (json) printJson(backup);
  else print(`Backed up and verified: ${backup.file} (${(backup.bytes / 1e6).toFixed(1)} MB)`);
  for (const note of notesOn(backup)) remark(`Note: ${note}`);
}

function notesOn({ sharesDisk, hasDatabase, leftOut }: Backup): string[] {
  return [
    ...(sharesDisk ? ["This backup is on the same disk as your data. Copy it to another one."] : []),
    ...(hasDatabase ? [] : ["The database is on the server at database.url, and is not in this backup."]),
    ...leftOut.map((path) => `${path} is left out: it leads out of the memory, or is not a plain file.`),
  ];
}

async function ownKey(home: Home, { show = false } = {}): Promise<Opener> {
  const { isKeySeen, revealRecoveryKey } = await keys();
  const isNews = !(await isKeySeen(home));
  const secret = await revealRecoveryKey(home);
  if (isNews || show) {
    remark(`Your recovery key opens your backups on another machine. Keep it away from this one:\n\n  ${secret}\n`);
    remark("`coach backup key` shows it again.");
  }
  return { kind: "key", secret };
}

async function newPassphrase({ env }: Home): Promise<Opener> {
  const secret = env.COACH_BACKUP_PASSPHRASE || (await askSecret("Passphrase"));
  const refusal = (why: string) => new UserError("bad_passphrase", `No backup was made: ${why}.`);
  if (secret.length < SHORTEST_PASSPHRASE)
    throw refusal(`a passphrase needs ${SHORTEST_PASSPHRASE} characters or more`);
  if (!env.COACH_BACKUP_PASSPHRASE && isTerminal() && (await askSecret("Once more")) !== secret)
    throw refusal("the two passphrases differ");
  return { kind: "passphrase", secret };
}
