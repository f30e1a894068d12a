import { parseUrl } from "../../../base/text/url.ts";
import { MODEL_SCOPES } from "../../database/access-tables.ts";

/** The ways in which a client can prove itself at the token endpoint. */
export const AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post"] as const;

/** The one resource that tokens are for. */
export function resourceOf(issuer: string): string {
  return `${issuer}/mcp`;
}

/** Whether a `resource` parameter means this server. Clients send the address as typed, `?profile=core` and all. */
export function isOurResource(issuer: string, resource: string): boolean {
  const url = parseUrl(resource);
  return url?.origin === issuer && url.hash === "" && /^\/(mcp\/?)?$/.test(url.pathname);
}

/** Protected resource metadata (RFC 9728). */
export function resourceMetadata(issuer: string) {
  return {
    resource: resourceOf(issuer),
    resource_name: "Household Coach",
    authorization_servers: [issuer],
    scopes_supported: MODEL_SCOPES,
    bearer_methods_supported: ["header"],
  };
}

/** Authorization server metadata (RFC 8414). Without `readsDocuments`, clients register instead of giving a URL. */
export function serverMetadata(issuer: string, readsDocuments: boolean) {
  return {
    issuer,
    authorization_endpoint: `${issuer}/oauth/authorize`,
    token_endpoint: `${issuer}/oauth/token`,
    registration_endpoint: `${issuer}/oauth/register`,
    revocation_endpoint: `${issuer}/oauth/revoke`,
    scopes_supported: MODEL_SCOPES,
    response_types_supported: ["code"],
    response_modes_supported: ["query"],
    grant_types_supported: ["authorization_code", "refresh_token"],
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    authorization_response_iss_parameter_supported: true,
    client_id_metadata_document_supported: readsDocuments,
  };
}

/** The `WWW-Authenticate` header that sends a client to ask for access. */
export function challengeOf(issuer: string, error?: "invalid_token" | "insufficient_scope"): string {
  const where = `resource_metadata="${issuer}/.well-known/oauth-protected-resource/mcp"`;
  return `Bearer ${error ? `error="${error}", ` : ""}${where}, scope="${MODEL_SCOPES.join(" ")}"`;
}
