import { createHash, type Hash, randomUUID } from "node:crypto";
import { createWriteStream, mkdirSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { pipeline } from "node:stream/promises";
import { isDamage, isDiskFull } from "../../shared/base/errors/storage-faults.ts";
import { messageOf, UserError, userError } from "../../shared/base/errors/user-error.ts";
import { bankLinks } from "../../shared/home/database/bank-tables.ts";
import type { Backup } from "../../shared/home/ports/backups.ts";
import { readConfig } from "../config-store.ts";
import { copyDatabase } from "../database/connection.ts";
import { damagedDatabase } from "../database/damage.ts";
import { flushFolder, isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import type { LocalPorts } from "../local-ports.ts";
import { withMemoryLock } from "../memory/lock.ts";
import { readSecret } from "../secrets.ts";
import { pack } from "./archive.ts";
import { contentsOf, countOwnMemory, type Manifest } from "./contents.ts";
import { decrypt, encrypt, type Opener } from "./encryption.ts";
import { backupFolder, backupName, chosenFolder, draftName, freePlace } from "./folder.ts";
import { NO_LEDGER } from "./holdings.ts";
import { checkDatabase, withScratchHome } from "./scratch.ts";

interface Choices {
  /** The folder, if not that of the daily backups. */
  to?: string;
  /** The end of the file's name. */
  mark?: string;
  /** Changes the text of the settings that go into it. */
  settings?: (text: string) => string;
}

/** Writes one encrypted archive of the home into a folder. It gets its name only once it has been verified. */
export async function createBackup(
  ports: LocalPorts,
  opener: Opener,
  { to, mark = randomUUID().slice(0, 4), settings }: Choices = {},
): Promise<Backup> {
  const { home } = ports;
  const folder = prepareFolder(home, to === undefined ? usualFolder(home) : resolve(to));
  const manifest = await manifestOf(ports);
  const draft = join(folder, draftName(backupName(manifest.created, mark)));
  let file: string;
  const hasDatabase = !readConfig(home).database.url;
  const leftOut: string[] = [];
  const [written, readBack] = [createHash("sha256"), createHash("sha256")];

  try {
    await withMemoryLock(home, () =>
      withScratchHome(home, async (scratch) => {
        if (hasDatabase) await copyDatabase(ports.connection, scratch.database);
        const ledger = hasDatabase ? await checkDatabase(scratch, manifest.keys.db_key) : NO_LEDGER;
        manifest.holds = { ...ledger, memory: countOwnMemory(home) };
        const plain = pack(contentsOf(home, manifest, hasDatabase ? scratch.database : null, leftOut, settings));
        const output = createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true });
        await pipeline(await encrypt(hashed(plain, written), opener), output);
      }),
    );
    for await (const piece of await decrypt(draft, opener)) readBack.update(piece);
    if (written.digest("hex") !== readBack.digest("hex")) throw new Error("it does not read back as it was written");
    file = freePlace(folder, manifest.created, mark);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    if (isDamage(error)) throw await damagedDatabase(home);
    if (isDiskFull(error)) throw userError("backup_failed.no_room", { folder });
    throw error instanceof UserError ? error : userError("backup_failed.cause", { folder, cause: messageOf(error) });
  }
  flushFolder(folder);
  const { size, dev } = statSync(file);
  return { file, bytes: size, hasDatabase, sharesDisk: dev === statSync(home.root).dev, leftOut };
}

async function manifestOf({ home, db, now }: LocalPorts): Promise<Manifest> {
  const keys = {
    db_key: await readSecret(home, "db_key"),
    proposal_key: await readSecret(home, "proposal_key"),
    recovery_key: await readSecret(home, "recovery_key"),
  };
  const links: Manifest["links"] = {};
  for (const { id } of await db.select({ id: bankLinks.id }).from(bankLinks)) {
    links[`bank_link_${id}`] = await readSecret(home, `bank_link_${id}`);
  }
  return { format: 1, created: now().toISOString(), keys, links };
}

// Making a missing folder would put the backup under the mount point of an unplugged disk, on the data's own.
function usualFolder(home: Home): string {
  const folder = backupFolder(home);
  if (chosenFolder(home) === undefined || isPresent(folder)) return folder;
  throw userError("backup_failed.no_folder", { folder });
}

function prepareFolder(home: Home, folder: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw userError("backup_failed.cause", { folder, cause: messageOf(error) });
  }
  if (!(realpathSync(folder) + sep).startsWith(realpathSync(home.memory) + sep)) return folder;
  throw userError("backup_failed.in_memory", { folder });
}

function* hashed(pieces: Iterable<Uint8Array>, hash: Hash): Generator<Uint8Array> {
  for (const piece of pieces) {
    hash.update(piece);
    yield piece;
  }
}
