import { and, eq, gt } from "drizzle-orm";
import { hashOf, newCode } from "../../../base/text/secret-codes.ts";
import { oauthClients, oauthGrants, oauthTokens } from "../../database/access-tables.ts";
import type { Records } from "../../database/database.ts";
import { DAY, HOUR, inSeconds, isWorthNoting, MINUTE } from "../lifetimes.ts";
import { resourceOf } from "./metadata.ts";

type Kind = typeof oauthTokens.$inferSelect.kind;

/** Each kind's lifetime in seconds, and the prefix by which it is told from a token of `coach token create`. */
export const KINDS = {
  code: { prefix: "hcc_", lifetime: 5 * MINUTE },
  access: { prefix: "hca_", lifetime: HOUR },
  refresh: { prefix: "hcr_", lifetime: 60 * DAY },
} satisfies Record<Kind, unknown>;

/**
 * A new code or token, and its row. With a `parent`, it is derived from that token and its stored seed, so a repeated
 * refresh gives the same token and no client can work it out.
 */
export function mint(records: Records, kind: Kind, parent?: { seed: string; secret: string }) {
  const secret = KINDS[kind].prefix + (parent ? hashOf(`${parent.seed} ${kind} ${parent.secret}`) : newCode());
  const expiresAt = inSeconds(records, KINDS[kind].lifetime);
  return {
    secret,
    row: { hash: hashOf(secret), kind, expiresAt, seed: newCode(), parent: parent && hashOf(parent.secret) },
  };
}

/** A code or token that has not expired and was issued for this server, with its consent and its client's name. */
export async function findCredential({ db, now }: Records, issuer: string, secret: string) {
  const isLive = and(eq(oauthTokens.hash, hashOf(secret)), gt(oauthTokens.expiresAt, now().toISOString()));
  const { kind, scope, seed } = oauthTokens;
  const [found] = await db
    .select({ kind, scope, seed, grant: oauthGrants, name: oauthClients.name })
    .from(oauthTokens)
    .innerJoin(oauthGrants, eq(oauthGrants.id, oauthTokens.grantId))
    .innerJoin(oauthClients, eq(oauthClients.id, oauthGrants.clientId))
    .where(and(isLive, eq(oauthGrants.resource, resourceOf(issuer))));
  return found;
}

/** What an access token stands for, if anything. Its use is noted. */
export async function findAccess(records: Records, issuer: string, token: string) {
  const found = await findCredential(records, issuer, token);
  if (found?.kind !== "access") return undefined;
  if (isWorthNoting(records, found.grant.lastSeenAt)) {
    const lastSeenAt = records.now().toISOString();
    await records.db.update(oauthGrants).set({ lastSeenAt }).where(eq(oauthGrants.id, found.grant.id));
  }
  return found;
}
