import { mkdtempSync, rmSync, type Stats } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, json } from "node:stream/consumers";
import { z } from "zod";
import { type Holdings, holdingsSchema } from "../../shared/home/ports/backups.ts";
import { withFileApart } from "../database/apart.ts";
import { orNull, readIfPresent, writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";
import { entriesOf } from "./archive.ts";
import { type Manifest, manifestSchema } from "./contents.ts";
import { decrypt } from "./encryption.ts";
import { countLedger, countMemory, NO_LEDGER } from "./holdings.ts";

// A backup says what it holds only inside its encryption. One whose manifest does not say has to be read through, so
// the home remembers what was counted. That note can be deleted at any time.
const noteOf = ({ root }: Home) => join(root, ".backups-counted.json");
const noteSchema = z.record(z.string(), holdingsSchema);

/** What each backup holds, or null for one that the recovery key does not open. */
export async function survey(
  home: Home,
  key: string,
  backups: readonly { file: string; stats: Stats }[],
): Promise<(Holdings | null)[]> {
  const counted = orNull(() => noteSchema.parse(JSON.parse(readIfPresent(noteOf(home)) ?? "{}"))) ?? {};
  const found: (Holdings | null)[] = [];
  for (const { file, stats } of backups) {
    const version = `${file} ${stats.size} ${stats.mtimeMs}`;
    const remember = (holds: Holdings) => {
      counted[version] = holds;
      // If the disk is too full for the note, the backup is counted again next time.
      orNull(() => writeAtomically(noteOf(home), JSON.stringify(counted)));
    };
    found.push(counted[version] ?? (await holdingsOf(file, key, remember).catch(() => null)));
  }
  return found;
}

async function holdingsOf(file: string, secret: string, onCounted: (holds: Holdings) => void): Promise<Holdings> {
  const plain = await decrypt(file, { kind: "key", secret });
  const holds = { ...NO_LEDGER, memory: 0 };
  let manifest: Manifest | undefined;
  try {
    for await (const entry of entriesOf(plain)) {
      if ("link" in entry) continue;
      manifest ??= manifestSchema.parse(await json(entry.bytes));
      if (manifest.holds) return manifest.holds;
      if (entry.path === "ledger.db") Object.assign(holds, await countCopy(entry.bytes, manifest.keys.db_key));
      else holds.memory += countMemory(entry.path, await buffer(entry.bytes));
    }
  } finally {
    plain.destroy();
  }
  onCounted(holds);
  return holds;
}

// The copy is still encrypted with the database's own key.
async function countCopy(bytes: AsyncIterable<Buffer>, key: string | null) {
  const folder = mkdtempSync(join(tmpdir(), "coach-count-"));
  try {
    await writeFile(join(folder, "ledger.db"), bytes);
    return await withFileApart(join(folder, "ledger.db"), key, ({ rows }) => countLedger(rows));
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
