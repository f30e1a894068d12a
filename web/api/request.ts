import type { ErrorBody } from "../../functions/api-types.ts";
import { locale } from "../format/locale.ts";
import { t } from "../messages/text.ts";

/** A refusal from the server, or its silence. The message is fit to show. */
export class RequestError extends Error {
  readonly code: string;

  constructor({ code, message }: ErrorBody["error"]) {
    super(message);
    this.code = code;
  }
}

/** What went wrong, for the page. The server has worded its refusals for the web app already. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const SILENT = { code: "unavailable", message: t("common.no_answer") };

/** Calls a route under `/api/v1/`, and throws a `RequestError` unless it succeeds. */
export async function send(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const headers = { "content-type": "application/json", "coach-locale": locale.numbers };
  const init = { method, signal, headers, body: JSON.stringify(body) };
  const response = await fetch(`/api/v1/${path}`, init).catch((error) => {
    throw signal?.aborted ? error : new RequestError(SILENT);
  });
  if (response.ok) return response;
  // A proxy in front of a stopped server answers with a page of its own.
  const refusal = (await response.json().catch(() => null)) as ErrorBody | null;
  throw new RequestError(refusal?.error ?? SILENT);
}

/** `send`, for a route that answers with JSON. */
export async function request<Result>(...call: Parameters<typeof send>): Promise<Result> {
  return (await send(...call)).json();
}
