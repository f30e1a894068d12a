import { type UserError, userError } from "../../../base/errors/user-error.ts";
import type { Records } from "../../database/database.ts";
import { type Client, findClient } from "./clients.ts";
import { isOurResource, resourceOf } from "./metadata.ts";
import { type ModelScope, type Parameters, required, scopeAsked } from "./parameters.ts";
import { matchesRedirect } from "./redirects.ts";

/** A request for access, from a known client with an address that it registered. */
export interface Authorization {
  issuer: string;
  client: Client;
  redirectUri: string;
  state: string | undefined;
  scope: ModelScope;
  codeChallenge: string;
  /** What else is wrong with it. Unlike a wrong client or address, this may be told to the client. */
  fault: UserError | null;
}

/** Checks the parameters of the authorization endpoint. */
export async function readAuthorization(records: Records, issuer: string, asked: Parameters): Promise<Authorization> {
  const client = await findClient(records, required(asked, "client_id"));
  if (!client) throw userError("invalid_client.unregistered");
  const redirectUri =
    client.redirectUris.length === 1 ? (asked.redirect_uri ?? client.redirectUris[0]) : asked.redirect_uri;
  if (!redirectUri || !client.redirectUris.some((registered) => matchesRedirect(registered, redirectUri)))
    throw userError("invalid_request.redirect");
  const { state, scope, code_challenge: codeChallenge = "" } = asked;
  return { issuer, client, redirectUri, state, scope: scopeAsked(scope), codeChallenge, fault: faultOf(issuer, asked) };
}

/** Where the browser takes an answer. `iss` lets the client see that it is ours (RFC 9207). */
export function answerAddress({ issuer, redirectUri, state }: Authorization, answer: Record<string, string>): string {
  const url = new URL(redirectUri);
  for (const [name, value] of Object.entries({ ...answer, ...(state && { state }), iss: issuer }))
    url.searchParams.set(name, value);
  return url.href;
}

function faultOf(issuer: string, { response_type, code_challenge, code_challenge_method, resource }: Parameters) {
  if (response_type !== "code") return userError("unsupported_response_type.code");
  if (code_challenge_method !== "S256" || !/^[\w-]{43}$/.test(code_challenge ?? ""))
    return userError("invalid_request.pkce");
  if (resource !== undefined && !isOurResource(issuer, resource))
    return userError("invalid_target.resource", { resource: resourceOf(issuer) });
  return null;
}
