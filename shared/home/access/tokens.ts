import { eq, sql } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import { hashOf, newCode } from "../../base/text/secret-codes.ts";
import { oneLine } from "../../base/text/words.ts";
import { type SCOPES, tokens } from "../database/access-tables.ts";
import type { Records } from "../database/database.ts";

/** `read` and `propose` see what a model sees. Only `owner` reads real names or asks the coach. */
export type Scope = (typeof SCOPES)[number];

export type Token = Omit<typeof tokens.$inferSelect, "hash"> & { isHeld: boolean };

/** A restore puts this before the hash of a token that may have been revoked since, so that nothing matches it. */
export const HELD = "held:";

const publicColumns = {
  id: tokens.id,
  name: tokens.name,
  scope: tokens.scope,
  createdAt: tokens.createdAt,
  isHeld: sql`${tokens.hash} like ${`${HELD}%`}`.mapWith(Boolean),
};

/** Makes a bearer token. This is the only time that it can be read. */
export async function createToken({ db, now }: Records, name: string, scope: Scope): Promise<string> {
  if (name === "" || name !== oneLine(name)) throw userError("bad_name.token");
  const token = `hc_${newCode()}`;
  const { rowsAffected } = await db
    .insert(tokens)
    .values({ name, scope, hash: hashOf(token), createdAt: now().toISOString() })
    .onConflictDoNothing();
  if (rowsAffected === 0) throw userError("token_exists.name", { name });
  return token;
}

export function listTokens({ db }: Records): Promise<Token[]> {
  return db.select(publicColumns).from(tokens).orderBy(tokens.id);
}

/** Ends a token at once: every request looks it up anew. */
export async function revokeToken({ db }: Records, name: string): Promise<void> {
  const { rowsAffected } = await db.delete(tokens).where(eq(tokens.name, name));
  if (rowsAffected === 0) throw userError("unknown_token.name", { name });
}

/** Lets a token that a restore held back work again. */
export async function resumeToken({ db }: Records, name: string): Promise<void> {
  const hash = sql`replace(${tokens.hash}, ${HELD}, '')`;
  const { rowsAffected } = await db.update(tokens).set({ hash }).where(eq(tokens.name, name));
  if (rowsAffected === 0) throw userError("unknown_token.name", { name });
}

export function findToken({ db }: Records, token: string): Promise<Token | undefined> {
  const hash = hashOf(token);
  return db.select(publicColumns).from(tokens).where(eq(tokens.hash, hash)).get();
}
