import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { and, eq, gt } from "drizzle-orm";
import { base64url } from "jose";
import { userError } from "../../../base/errors/user-error.ts";
import { oauthTokens } from "../../database/access-tables.ts";
import type { Records } from "../../database/database.ts";
import { inSeconds } from "../lifetimes.ts";
import { authenticateClient } from "./clients.ts";
import { findCredential, KINDS, mint } from "./credentials.ts";
import { deleteExpiredGrants, endGrant } from "./grants.ts";
import { isOurResource, resourceOf } from "./metadata.ts";
import { narrower, type Parameters, required, scopeAsked } from "./parameters.ts";

// The official clients refresh once for each call in flight. All of those get the same answer, so there is still one
// line of tokens, and a thief who shares it is found out at the next refresh.
const SAME_REFRESH_SECONDS = 10;

type Credential = NonNullable<Awaited<ReturnType<typeof findCredential>>>;

/** What a token request presents, once its client and its proof have been checked. */
export type Claim = Credential & { secret: string };

/** Checks a request to the token endpoint. It uses nothing up. */
export async function checkClaim(records: Records, issuer: string, form: Parameters): Promise<Claim> {
  const grantType = required(form, "grant_type");
  if (grantType !== "authorization_code" && grantType !== "refresh_token")
    throw userError("unsupported_grant_type.known");
  const [kind, parameter] = grantType === "refresh_token" ? ["refresh", "refresh_token"] : ["code", "code"];
  const secret = required(form, parameter);
  const found = await ownCredential(records, issuer, form, secret);
  if (found?.kind !== kind) throw userError("invalid_grant.unknown", { parameter });
  if (form.resource !== undefined && !isOurResource(issuer, form.resource))
    throw userError("invalid_target.resource", { resource: resourceOf(issuer) });
  if (kind === "code") checkProof(found, form);
  return { ...found, secret, scope: narrower(found.grant.scope, scopeAsked(form.scope)) };
}

/** Gives new tokens for a code or a refresh token. A second use means that two parties hold it, and ends the consent. */
export async function redeem(records: Records, claim: Claim) {
  const { grant, scope } = claim;
  const [access, refresh] = [mint(records, "access", claim), mint(records, "refresh", claim)];
  const { rowsAffected } = await records.db
    .insert(oauthTokens)
    .values([
      { ...access.row, grantId: grant.id, scope },
      { ...refresh.row, grantId: grant.id, scope: grant.scope },
    ])
    .onConflictDoNothing();
  if (rowsAffected < 2 && !(claim.kind === "refresh" && (await isBrandNew(records, refresh.row.hash)))) {
    await endGrant(records, grant.id);
    throw userError("invalid_grant.reused");
  }
  await deleteExpiredGrants(records);
  return {
    access_token: access.secret,
    token_type: "Bearer",
    expires_in: KINDS.access.lifetime,
    refresh_token: refresh.secret,
    scope: scope === "propose" ? "read propose" : "read",
  };
}

/** Revocation (RFC 7009): either token ends the whole consent. An unknown token is no error. */
export async function revokeByToken(records: Records, issuer: string, form: Parameters): Promise<void> {
  const found = await ownCredential(records, issuer, form, required(form, "token"));
  if (found) await endGrant(records, found.grant.id);
}

/** Whether a refresh token was issued a moment ago, and has not been used. */
async function isBrandNew(records: Records, hash: string): Promise<boolean> {
  const isRecent = gt(oauthTokens.expiresAt, inSeconds(records, KINDS.refresh.lifetime - SAME_REFRESH_SECONDS));
  const [recent, successors] = await Promise.all([
    records.db.$count(oauthTokens, and(eq(oauthTokens.hash, hash), isRecent)),
    records.db.$count(oauthTokens, eq(oauthTokens.parent, hash)),
  ]);
  return recent === 1 && successors === 0;
}

async function ownCredential(records: Records, issuer: string, form: Parameters, secret: string) {
  const client = await authenticateClient(records, required(form, "client_id"), form.client_secret);
  const found = await findCredential(records, issuer, secret);
  return found?.grant.clientId === client.id ? found : undefined;
}

function checkProof({ grant }: Credential, form: Parameters): void {
  const verifier = required(form, "code_verifier");
  if (!/^[\w.~-]{43,128}$/.test(verifier) || base64url.encode(sha256(utf8ToBytes(verifier))) !== grant.codeChallenge)
    throw userError("invalid_grant.verifier");
  if (form.redirect_uri !== undefined && form.redirect_uri !== grant.redirectUri)
    throw userError("invalid_grant.redirect");
}
