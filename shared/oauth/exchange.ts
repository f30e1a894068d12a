import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { base64url } from "jose";
import { hashOf } from "../access/secret-codes.ts";
import { oauthTokens } from "../database/access-tables.ts";
import type { Records } from "../database/database.ts";
import { UserError } from "../errors/user-error.ts";
import { authenticateClient } from "./clients.ts";
import { findCredential, KINDS, mint } from "./credentials.ts";
import { deleteExpiredGrants, endGrant } from "./grants.ts";
import { isOurResource, resourceOf } from "./metadata.ts";
import { narrower, type Parameters, required, scopeAsked } from "./parameters.ts";

type Credential = NonNullable<Awaited<ReturnType<typeof findCredential>>>;

/** What a token request presents, once its client and its proof have been checked. */
export interface Claim extends Credential {
  secret: string;
}

/** Checks a request to the token endpoint. It uses nothing up. */
export async function checkClaim(records: Records, issuer: string, form: Parameters): Promise<Claim> {
  const grantType = required(form, "grant_type");
  if (grantType !== "authorization_code" && grantType !== "refresh_token")
    throw new UserError("unsupported_grant_type", "The grant_type must be authorization_code or refresh_token.");
  const [kind, parameter] = grantType === "refresh_token" ? ["refresh", "refresh_token"] : ["code", "code"];
  const secret = required(form, parameter);
  const found = await ownCredential(records, issuer, form, secret);
  if (found?.kind !== kind) throw invalidGrant(`The ${parameter} is unknown, expired or revoked.`);
  if (form.resource !== undefined && !isOurResource(issuer, form.resource))
    throw new UserError("invalid_target", `The resource must be ${resourceOf(issuer)}.`);
  if (kind === "code") checkProof(found, form);
  return { ...found, secret, scope: narrower(found.grant.scope, scopeAsked(form.scope)) };
}

/** Gives new tokens for a code or a refresh token. A second use means that two parties hold it, and ends the consent. */
export async function redeem(records: Records, { secret, grant, scope }: Claim) {
  const [access, refresh] = [mint(records, "access"), mint(records, "refresh")];
  const lineage = { grantId: grant.id, parent: hashOf(secret) };
  const { rowsAffected } = await records.db
    .insert(oauthTokens)
    .values([
      { ...access.row, ...lineage, scope },
      { ...refresh.row, ...lineage, scope: grant.scope },
    ])
    .onConflictDoNothing();
  if (rowsAffected < 2) {
    await endGrant(records, grant.id);
    throw invalidGrant("This was used before, so the access that came with it has ended.");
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

async function ownCredential(records: Records, issuer: string, form: Parameters, secret: string) {
  const client = await authenticateClient(records, required(form, "client_id"), form.client_secret);
  const found = await findCredential(records, issuer, secret);
  return found?.grant.clientId === client.id ? found : undefined;
}

function checkProof({ grant }: Credential, form: Parameters): void {
  const verifier = required(form, "code_verifier");
  if (!/^[\w.~-]{43,128}$/.test(verifier) || base64url.encode(sha256(utf8ToBytes(verifier))) !== grant.codeChallenge)
    throw invalidGrant("The code_verifier does not fit the code_challenge.");
  if (form.redirect_uri !== undefined && form.redirect_uri !== grant.redirectUri)
    throw invalidGrant("The redirect_uri is not the one that the code was sent to.");
}

function invalidGrant(cause: string): UserError {
  return new UserError("invalid_grant", `${cause} Ask for access again.`);
}
