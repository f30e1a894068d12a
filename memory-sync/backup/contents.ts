import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { z } from "zod";
import { holdingsSchema } from "../../shared/home/ports/backups.ts";
import { orNull, readIfPresent } from "../files.ts";
import type { Home } from "../home.ts";
import type { Source } from "./archive.ts";
import { countMemory } from "./holdings.ts";

/** An archive's first entry. */
export const manifestSchema = z.object({
  format: z.literal(1),
  created: z.string(),
  keys: z.object({
    db_key: z.string().nullable(),
    proposal_key: z.string().nullable(),
    recovery_key: z.string().nullable(),
  }),
  /** The credential of each bank link in the database, by its name in the keychain. */
  links: z.record(z.string().regex(/^bank_link_\d+$/), z.string().nullable()).default({}),
  holds: holdingsSchema.optional(),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** All that a backup holds. Links that leave the memory, and the like, are added to `leftOut`. Hold the memory's lock. */
export function* contentsOf(
  home: Home,
  manifest: Manifest,
  database: string | null,
  leftOut: string[],
  settings = (text: string) => text,
): Generator<Source> {
  yield { path: "manifest.json", bytes: Buffer.from(JSON.stringify(manifest)), mode: 0o600 };
  if (database) yield { path: "ledger.db", file: database, size: statSync(database).size, mode: 0o600 };
  const config = settings(readIfPresent(home.config) ?? "");
  if (config) yield { path: "config.toml", bytes: Buffer.from(config), mode: 0o600 };
  yield* memoryOf(home, leftOut);
}

/** How many lines the memory has, for a backup's manifest. Hold the memory's lock. */
export function countOwnMemory(home: Home): number {
  let count = 0;
  for (const source of memoryOf(home, [])) if ("bytes" in source) count += countMemory(source.path, source.bytes);
  return count;
}

function* memoryOf(home: Home, leftOut: string[]): Generator<Source> {
  const root = realpathSync(home.memory);
  const nameOf = (place: string) => `memory/${relative(root, place).replaceAll(sep, "/")}`;
  function* visit(folder: string): Generator<Source> {
    for (const name of readdirSync(folder)) {
      const place = join(folder, name);
      // Reading the lock's file would drop the lock.
      if (place === join(root, ".lock")) continue;
      const stats = lstatSync(place);
      const target = stats.isSymbolicLink() ? orNull(() => realpathSync(place)) : null;
      if (stats.isDirectory()) yield* visit(place);
      else if (stats.isFile()) yield { path: nameOf(place), bytes: readFileSync(place), mode: stats.mode & 0o777 };
      else if (target?.startsWith(root + sep)) yield { path: nameOf(place), link: nameOf(target) };
      else leftOut.push(nameOf(place));
    }
  }
  yield* visit(root);
}
