import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { sql } from "drizzle-orm";
import type { Database } from "../home/database/database.ts";
import { ordinals, pseudonymKey } from "../home/database/privacy-tables.ts";

/** Something that is known to a model by its kind and a number, such as `adult-1`. */
export interface Numbered {
  kind: string;
  key: string;
}

/** The household's hash key and each item's number. They are stored, so that a pseudonym never changes. */
interface StoredKeys {
  keyHex: string;
  pseudonymOf(item: Numbered): string;
}

/** Reads the household's key and the items' numbers, first making those that are missing. */
export async function loadStoredKeys(db: Database, items: Numbered[]): Promise<StoredKeys> {
  const [[key], rows] = await db.batch([db.select().from(pseudonymKey), db.select().from(ordinals)]);
  const numbers = new Map(rows.map((row) => [`${row.kind}/${row.key}`, row.ordinal]));
  const numberOf = ({ kind, key }: Numbered) => numbers.get(`${kind}/${key}`);
  const missing = items.filter((item) => numberOf(item) === undefined);
  if (key && missing.length === 0) return { keyHex: key.hex, pseudonymOf: (item) => `${item.kind}-${numberOf(item)}` };

  // If two processes race here, the first one's values stand and both read them back.
  await db.batch([
    db
      .insert(pseudonymKey)
      .values({ id: 1, hex: bytesToHex(randomBytes(32)) })
      .onConflictDoNothing(),
    ...missing.map((item) => {
      const ordinal = sql`(select coalesce(max(ordinal), 0) + 1 from ordinals where kind = ${item.kind})`;
      return db.insert(ordinals).values({ kind: item.kind, key: item.key, ordinal }).onConflictDoNothing();
    }),
  ]);
  return loadStoredKeys(db, items);
}
