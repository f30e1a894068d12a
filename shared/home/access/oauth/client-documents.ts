import { z } from "zod";
import { UserError, userError } from "../../../base/errors/user-error.ts";
import { parseUrl } from "../../../base/text/url.ts";
import { egress } from "../../ports/egress.ts";
import type { Ports } from "../../ports/ports.ts";
import { readMetadata, storeClient } from "./clients.ts";

const LARGEST = 16 * 1024;
const TIMEOUT_MS = 5000;
const PUBLIC_NAME = /^([a-z0-9-]+\.)+[a-z][a-z0-9-]+$/;
const PRIVATE_SUFFIX = /\.(localhost|local|internal|lan|home|corp|arpa)$/;

const documentSchema = z.looseObject({
  client_id: z.string(),
  client_name: z.string(),
  token_endpoint_auth_method: z.string().default("none"),
  token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
});

/**
 * The host at which a client's id says that it describes itself, or null if the id is not such an address.
 * Only a public name on the https port passes, so whatever answers must hold a certificate for that name.
 */
export function documentHostOf(clientId: string): string | null {
  const url = parseUrl(clientId);
  if (!url || clientId.length > 500 || url.pathname === "/") return null;
  const isPlain = clientId === `https://${url.hostname}${url.pathname}${url.search}`;
  return isPlain && PUBLIC_NAME.test(url.hostname) && !PRIVATE_SUFFIX.test(url.hostname) ? url.hostname : null;
}

/** Fetches and stores a client ID metadata document. It calls an address of a stranger's choice: ask the owner first. */
export async function readClientDocument(ports: Ports, clientId: string): Promise<void> {
  if (!documentHostOf(clientId)) throw userError("invalid_client.document_address");
  const fetch = egress(ports.fetch, (await ports.sidecar.readHome()).config);
  const init = { headers: { accept: "application/json" }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const fetched = await fetch(clientId, init)
    .then(smallJsonOf)
    .catch((error) => {
      throw error instanceof UserError ? error : userError("invalid_client.document_unread");
    });

  const { data } = documentSchema.safeParse(fetched);
  if (data?.client_id !== clientId) throw userError("invalid_client.document_id");
  if (![data.token_endpoint_auth_method, ...data.token_endpoint_auth_methods_supported].includes("none"))
    throw userError("invalid_client.document_method");
  const { name, redirectUris } = readMetadata({ ...data, token_endpoint_auth_method: "none" });
  await storeClient(ports, { id: clientId, name, redirectUris, secretHash: null });
}

async function smallJsonOf({ status, body }: Response): Promise<unknown> {
  if (status !== 200 || !body) throw new Error(`status ${status}`);
  let text = "";
  for await (const piece of body.pipeThrough(new TextDecoderStream())) {
    text += piece;
    if (text.length > LARGEST) throw new Error("too large");
  }
  return JSON.parse(text);
}
