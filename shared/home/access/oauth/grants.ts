import { eq, gt, inArray, lte, notInArray, sql } from "drizzle-orm";
import { userError } from "../../../base/errors/user-error.ts";
import { oauthClients, oauthGrants, oauthTokens } from "../../database/access-tables.ts";
import type { Records } from "../../database/database.ts";
import type { Authorization } from "./authorization.ts";
import { mint } from "./credentials.ts";
import { resourceOf } from "./metadata.ts";

/** Records a consent, and gives its one-time code. */
export async function createGrant(records: Records, request: Authorization, approvedBy: string): Promise<string> {
  const { db, now } = records;
  const { client, issuer, scope, redirectUri, codeChallenge } = request;
  const grant = { clientId: client.id, resource: resourceOf(issuer), scope, redirectUri, codeChallenge, approvedBy };
  const { secret, row } = mint(records, "code");
  await deleteExpiredGrants(records);
  await db.batch([
    db.insert(oauthGrants).values({ ...grant, createdAt: now().toISOString() }),
    db.insert(oauthTokens).values({ ...row, scope, grantId: sql`last_insert_rowid()` }),
  ]);
  return secret;
}

/** The consents that can still be used, oldest first. */
export async function listGrants({ db, now }: Records) {
  const { id, scope, redirectUri, approvedBy, createdAt, lastSeenAt } = oauthGrants;
  const live = db
    .select({ id: oauthTokens.grantId })
    .from(oauthTokens)
    .where(gt(oauthTokens.expiresAt, now().toISOString()));
  const grants = await db
    .select({ id, name: oauthClients.name, scope, redirectUri, approvedBy, createdAt, lastSeenAt })
    .from(oauthGrants)
    .innerJoin(oauthClients, eq(oauthClients.id, oauthGrants.clientId))
    .where(inArray(id, live))
    .orderBy(id);
  return grants.map(({ redirectUri, ...grant }) => ({ ...grant, host: new URL(redirectUri).hostname }));
}

export async function hasGrant({ db }: Records, clientId: string): Promise<boolean> {
  return (await db.$count(oauthGrants, eq(oauthGrants.clientId, clientId))) > 0;
}

/** Ends a consent and all its tokens at once. */
export async function endGrant({ db }: Records, id: number): Promise<void> {
  await db.batch([
    db.delete(oauthTokens).where(eq(oauthTokens.grantId, id)),
    db.delete(oauthGrants).where(eq(oauthGrants.id, id)),
  ]);
}

/** Ends the consent with an id, or else every consent of the clients with a name. */
export async function revokeGrants(records: Records, which: string) {
  const grants = await listGrants(records);
  // A client chooses its own name, and could call itself by another's id.
  const chosen = grants.filter(({ id, name }) => (/^\d+$/.test(which) ? String(id) : name) === which);
  if (chosen.length === 0) throw userError("unknown_client.name", { which });
  for (const { id } of chosen) await endGrant(records, id);
  return chosen;
}

/** Forgets old codes and tokens, and the consents that have none left. */
export async function deleteExpiredGrants({ db, now }: Records): Promise<void> {
  await db.batch([
    db.delete(oauthTokens).where(lte(oauthTokens.expiresAt, now().toISOString())),
    db.delete(oauthGrants).where(notInArray(oauthGrants.id, db.select({ id: oauthTokens.grantId }).from(oauthTokens))),
  ]);
}
