import { userError } from "../../../base/errors/user-error.ts";
import type { Ports } from "../../ports/ports.ts";
import { type Authorization, answerAddress, readAuthorization } from "./authorization.ts";
import { documentHostOf, readClientDocument } from "./client-documents.ts";
import { createGrant, hasGrant } from "./grants.ts";
import { type ModelScope, narrower, parseParameters, required } from "./parameters.ts";
import { isLocalRedirect } from "./redirects.ts";

/** What the consent page shows. A never approved client's description is not fetched until `lookUp` allows it. */
export async function reviewRequest(ports: Ports, issuer: string, query: string, lookUp = false) {
  const clientId = required(parseParameters(query), "client_id");
  const host = documentHostOf(clientId);
  if (host) {
    if (!lookUp && !(await hasGrant(ports, clientId))) return { step: "look_up" as const, host };
    await readClientDocument(ports, clientId);
  }
  const { client, redirectUri, scope } = await soundRequest(ports, issuer, query);
  return {
    step: "decide" as const,
    // The client chooses its name. `described_at` is the host that vouches for it, if any.
    name: client.name,
    described_at: host,
    redirect_uri: redirectUri,
    redirect_host: new URL(redirectUri).host,
    is_local: isLocalRedirect(redirectUri),
    scope,
  };
}

/** Records the owner's answer, and gives the address that takes it to the client. No client gets more than it asked. */
export async function answerRequest(
  ports: Ports,
  issuer: string,
  query: string,
  answer: ModelScope | "deny",
  actor: string,
): Promise<string> {
  const request = await soundRequest(ports, issuer, query);
  if (answer === "deny") return answerAddress(request, { error: "access_denied" });
  const code = await createGrant(ports, { ...request, scope: narrower(request.scope, answer) }, actor);
  return answerAddress(request, { code });
}

async function soundRequest(ports: Ports, issuer: string, query: string): Promise<Authorization> {
  const request = await readAuthorization(ports, issuer, parseParameters(query));
  if (!request.fault) return request;
  const { code, said } = request.fault;
  throw Object.assign(userError("oauth.faulty", { fault: said }), { code });
}
