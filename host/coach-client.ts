import { decodeEvents, type NumberedEvent } from "../shared/agent/events.ts";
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
  const post = (path: string, body: object) =>
    fetch(`${originOf({ port: privatePortOf(server) })}/api/v1/coach/${path}`, {
      method: "POST",
      headers: { authorization: `Bearer ${server.secret}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });

  signal.throwIfAborted();
  const response = await post(route, request);
  if (!response.ok || !response.body) {
    const { error } = await response.json();
    throw new UserError(error.code, error.message);
  }
  const cancel = () => post(`jobs/${response.headers.get("x-job-id")}/cancel`, {}).catch(() => {});
  if (signal.aborted) await cancel();
  signal.addEventListener("abort", cancel);

  const events = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(decodeEvents()).getReader();
  for (;;) {
    const { done, value: event } = await events.read().catch(() => ({ done: true, value: null }));
    if (done) throw new UserError("interrupted", "The server stopped before the answer was finished. Ask again.");
    if (event) onEvent(event);
    if (event?.type === "done") return;
  }
}
