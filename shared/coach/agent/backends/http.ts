import { UserError } from "../../../base/errors/user-error.ts";
import type { ToolOffer } from "../../../home/ports/model-turns.ts";
import type { Fetch } from "../../../home/ports/ports.ts";
import { brokeOff, faultOfStatus, type Service, type ServiceError, unreachable } from "../faults.ts";

/** A model service that takes JSON by POST. */
export interface Endpoint extends Service {
  baseUrl: string;
  apiKey?: string | null;
  fetch: Fetch;
}

/** Posts to a service, and gives its response if that is a success. */
export async function post(endpoint: Endpoint, path: string, body: object, signal: AbortSignal): Promise<Response> {
  const { baseUrl, apiKey, fetch } = endpoint;
  const headers = { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) };
  const response = await fetch(baseUrl.replace(/\/+$/, "") + path, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
    signal,
  }).catch((error) => {
    throw signal.aborted || error instanceof UserError ? error : unreachable(endpoint);
  });
  if (response.ok) return response;
  const error = errorIn(await response.text().catch(() => ""));
  throw faultOfStatus(endpoint, response.status, error, response.headers.get("retry-after"));
}

// Gemini puts the body in a list, Ollama's error is a text, and some servers have no `error` around the message.
function errorIn(json: string): ServiceError {
  const [body] = [parseOr<ServiceError & { error?: string | ServiceError }>(json, {})].flat();
  const error = body?.error ?? body ?? {};
  return typeof error === "string" ? { message: error } : error;
}

/** A response's text as it arrives. */
export async function* textOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  try {
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) yield next.value;
  } catch {
    throw brokeOff();
  } finally {
    await reader?.cancel().catch(() => {});
  }
}

/** The JSON in a text, or the fallback if it holds none. */
export function parseOr<Value>(text: string, fallback: Value): Value {
  try {
    return JSON.parse(text) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Tools in OpenAI's shape, which Ollama shares. */
export function asFunctions(offers: ToolOffer[]) {
  return offers.map(({ name, description, inputSchema }) => ({
    type: "function",
    function: { name, description, parameters: inputSchema },
  }));
}
