import { drizzle } from "drizzle-orm/libsql/sqlite3";
import { parseDate } from "../shared/base/dates/dates.ts";
import { userError } from "../shared/base/errors/user-error.ts";
import { isKeyName } from "../shared/home/config/key-addresses.ts";
import { isSharedSecret } from "../shared/home/config/secret-names.ts";
import { accountRenames } from "../shared/home/database/ledger-tables.ts";
import type { HomeState, Sidecar } from "../shared/home/ports/ports.ts";
import { changeSettings, keyAddress, readKey, storeSecret } from "./addressed-keys.ts";
import { isCopy, takeOver } from "./backup/copy-mark.ts";
import { backupStatus } from "./backup/folder.ts";
import { receivePiece, restoreUpload } from "./backup/move-in.ts";
import { revealRecoveryKey } from "./backup/recovery-key.ts";
import { backUpAndRotate, chooseBackupFolder } from "./backup/routine.ts";
import { settleRestore } from "./backup/swap.ts";
import { claudeRunner } from "./claude/runner.ts";
import { readConfig } from "./config-store.ts";
import { dailyRunner } from "./daily-run.ts";
import { asClient } from "./database/connection.ts";
import { openDatabase } from "./database/open.ts";
import { rehearse } from "./database/rehearse.ts";
import type { Home } from "./home.ts";
import type { LocalPorts } from "./local-ports.ts";
import { changeMemory } from "./memory/change.ts";
import { memoryKeeper } from "./memory/keeper.ts";
import { acceptProposal, createProposal, listProposals, rejectProposal } from "./memory/proposals/proposals.ts";
import { readMemoryFiles } from "./memory/read-files.ts";
import { readSecret } from "./secrets.ts";
import { usageKeeper } from "./usage-keeper.ts";

/** Opens a home's database and files. Close `connection` when done. */
export async function openLocalPorts(home: Home): Promise<LocalPorts> {
  await settleRestore(home);
  const readHome = homeReader(home);
  const connection = await openDatabase(home, (await readHome()).config);
  const local = { home, connection, db: drizzle(asClient(connection)), now: () => new Date(), fetch };
  const sidecar: Sidecar = {
    readHome,
    // The product's own keys are not among these names, so they never reach the worker.
    readSecret: async (name) => (isSharedSecret(name) ? readSecret(home, name) : null),
    async writeSecret(name, value) {
      if (isSharedSecret(name)) await storeSecret(home, name, value);
    },
    readKey: (name, address) => readKey(home, name, address),
    keyAddress: (name) => keyAddress(home, name),
    writeSettings: (values, key) =>
      changeSettings(home, values, "server", key && isKeyName(key.name) ? key : undefined),
    changeMemory: (change) => changeMemory(ports, change),
    async previewDrop(files) {
      // The readers of bank files take 20 ms to load, and no report needs them.
      const { drop, tryDrop } = await import("../shared/actions/imports/drop.ts");
      return rehearse(connection, (db) => tryDrop({ ...ports, db }, drop.parse(files)));
    },
    createProposal: (draft) => createProposal(local, draft),
    listProposals: async () => listProposals(local),
    rejectInBrowser: (id, actor) => rejectProposal(local, id, actor ?? "browser"),
    async acceptInBrowser(id, seen, confirmedFields, actor) {
      if (!readConfig(home).memory.accept_in_browser) throw userError("terminal_only.accept");
      await acceptProposal(local, id, { seen, confirmedFields }, actor ?? "browser");
    },
    readBackups: () => backupStatus(home),
    chooseBackupFolder: (folder) => chooseBackupFolder(ports, folder),
    backUpNow: async () => void (await backUpAndRotate(ports)),
    revealRecoveryKey: () => revealRecoveryKey(home),
    receiveBackupPiece: (offset, base64) => receivePiece(ports, offset, base64),
    restoreUpload: (name, secret) => restoreUpload(ports, name, secret),
    takeOver: () => takeOver(home),
    ...claudeRunner(home),
    ...usageKeeper(local.db),
    ...dailyRunner(home),
    ...memoryKeeper(() => ports),
  };
  const ports: LocalPorts = { ...local, sidecar };
  if (await local.db.$count(accountRenames)) await sidecar.followRenames("recovery");
  return ports;
}

/** Reads a home's files and the machine's settings, without opening its database. */
export function homeReader(home: Home): Sidecar["readHome"] {
  const { COACH_TODAY } = home.env;
  const system = systemSettings(home.env);
  return async () => ({
    config: readConfig(home),
    memory: readMemoryFiles(home),
    system,
    fixedToday: COACH_TODAY ? parseDate(COACH_TODAY, "COACH_TODAY") : null,
    isCopy: isCopy(home),
  });
}

function systemSettings(env: NodeJS.ProcessEnv): HomeState["system"] {
  const { locale, timeZone = "UTC" } = new Intl.DateTimeFormat().resolvedOptions();
  const posixCountry = /^[a-z]{2,3}_([A-Z]{2})/.exec(env.LC_ALL || env.LC_MONETARY || env.LANG || "")?.[1];
  return {
    timeZone: timeZone === "Etc/Unknown" ? "UTC" : timeZone,
    country: posixCountry ?? new Intl.Locale(locale).region ?? null,
  };
}
