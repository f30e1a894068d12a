import { and, desc, eq, notInArray, sql } from "drizzle-orm";
import { z } from "zod";
import { userError } from "../../../base/errors/user-error.ts";
import { hashOf, newCode } from "../../../base/text/secret-codes.ts";
import { oneLine, shorten } from "../../../base/text/words.ts";
import { oauthClients, oauthGrants } from "../../database/access-tables.ts";
import type { Records } from "../../database/database.ts";
import { AUTH_METHODS } from "./metadata.ts";
import { isAllowedRedirect } from "./redirects.ts";

export type Client = typeof oauthClients.$inferSelect;

/** Anyone can register, so only the newest of the clients that nobody has approved are kept. */
export const MOST_UNAPPROVED = 500;

const metadataSchema = z.object({
  client_name: z.string().nullish(),
  redirect_uris: z.array(z.string()).min(1).max(10),
  token_endpoint_auth_method: z.enum(AUTH_METHODS).nullish(),
});

/** What we keep of a client's description of itself. */
export function readMetadata(metadata: unknown) {
  const { data, error } = metadataSchema.safeParse(metadata);
  if (error) {
    const field = String(error.issues[0]?.path[0] ?? "whole");
    throw userError("invalid_client_metadata.field", { field, methods: AUTH_METHODS.join(", ") });
  }
  // Editors list a scheme of their own beside an address that we can use.
  const redirectUris = data.redirect_uris.filter(isAllowedRedirect);
  if (redirectUris.length === 0) throw userError("invalid_redirect_uri.form");
  const name = shorten(oneLine(data.client_name ?? ""), 60) || "Unnamed client";
  return { name, redirectUris, authMethod: data.token_endpoint_auth_method ?? "none" };
}

/** Dynamic registration (RFC 7591). The answer holds the secret, if the client wants one, this once. */
export async function registerClient(records: Records, metadata: unknown) {
  const { name, redirectUris, authMethod } = readMetadata(metadata);
  const [id, secret] = [newCode().slice(0, 32), authMethod === "none" ? null : newCode()];
  await storeClient(records, { id, name, redirectUris, secretHash: secret && hashOf(secret) });
  return {
    client_id: id,
    client_id_issued_at: Math.floor(records.now().getTime() / 1000),
    ...(secret && { client_secret: secret, client_secret_expires_at: 0 }),
    client_name: name,
    redirect_uris: redirectUris,
    token_endpoint_auth_method: authMethod,
    grant_types: ["authorization_code", "refresh_token"],
    response_types: ["code"],
  };
}

/** Adds or updates a client, and forgets the oldest unapproved ones if there are too many. */
export async function storeClient({ db }: Records, client: Client): Promise<void> {
  const isUnapproved = notInArray(oauthClients.id, db.select({ id: oauthGrants.clientId }).from(oauthGrants));
  const newest = db
    .select({ id: oauthClients.id })
    .from(oauthClients)
    .where(isUnapproved)
    .orderBy(desc(sql`rowid`))
    .limit(MOST_UNAPPROVED);
  await db.batch([
    db.insert(oauthClients).values(client).onConflictDoUpdate({ target: oauthClients.id, set: client }),
    db.delete(oauthClients).where(and(isUnapproved, notInArray(oauthClients.id, newest))),
  ]);
}

export function findClient({ db }: Records, id: string): Promise<Client | undefined> {
  return db.select().from(oauthClients).where(eq(oauthClients.id, id)).get();
}

/** The client that calls the token endpoint. One that was given a secret must show it. */
export async function authenticateClient(records: Records, id: string, secret: string | undefined): Promise<Client> {
  const client = await findClient(records, id);
  if (client && (client.secretHash === null || client.secretHash === hashOf(secret ?? ""))) return client;
  throw userError("invalid_client.secret");
}
