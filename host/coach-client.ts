import { decodeEvents, type NumberedEvent } from "../shared/agent/events.ts";
import type { Exchange } from "../shared/agent/job.ts";
import { UserError } from "../shared/errors/user-error.ts";
import { originOf, privatePortOf, type ServerRecord } from "./server-record.ts";

/** Starts a job through one of the coach's routes, and hands over its events. Aborting `signal` cancels the job. */
export async function askServer(
  server: ServerRecord,
  route: string,
  request: object,
  signal: AbortSignal,
  onEvent: (event: NumberedEvent) => void,
): Promise<void> {
  signal.throwIfAborted();
  const response = await call(server, route, request);
  const cancel = () => call(server, `jobs/${response.headers.get("x-job-id")}/cancel`, {}).catch(() => {});
  if (signal.aborted) await cancel();
  signal.addEventListener("abort", cancel);

  const events = (response.body as ReadableStream<BufferSource>)
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(decodeEvents())
    .getReader();
  for (;;) {
    const { done, value: event } = await events.read().catch(() => ({ done: true, value: null }));
    if (done) throw new UserError("interrupted", "The server stopped before the answer was finished. Ask again.");
    if (event) onEvent(event);
    if (event?.type === "done") return;
  }
}

/** The exchanges that a follow-up to a job would recall, as the model read and wrote them. */
export async function earlierIn(server: ServerRecord, job: string): Promise<Exchange[]> {
  return (await (await call(server, `jobs/${encodeURIComponent(job)}/recalled`)).json()).earlier;
}

async function call(server: ServerRecord, path: string, body?: object): Promise<Response> {
  const response = await fetch(`${originOf({ port: privatePortOf(server) })}/api/v1/coach/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${server.secret}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (response.ok) return response;
  const { error } = await response.json();
  throw new UserError(error.code, error.message);
}
