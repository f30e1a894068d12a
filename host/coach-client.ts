import { userError } from "../shared/base/errors/user-error.ts";
import { decodeEvents, type NumberedEvent } from "../shared/coach/agent/events.ts";
import { errorOf } from "../shared/coach/agent/faults.ts";
import type { Exchange } from "../shared/coach/agent/job.ts";
import { whileAlive } from "../shared/home/ports/while-alive.ts";
import { frozenServer, originOf, privatePortOf, type ServerRecord, statusOf } from "./server-record.ts";

/** Starts a job through one of the coach's routes, and hands over its events. Aborting `signal` cancels the job. */
export async function askServer(
  server: ServerRecord,
  route: string,
  request: object,
  signal: AbortSignal,
  onEvent: (event: NumberedEvent) => void,
): Promise<void> {
  signal.throwIfAborted();
  await unlessFrozen(server, async (call) => {
    const response = await call(route, request);
    const cancel = () => call(`jobs/${response.headers.get("x-job-id")}/cancel`, {}).catch(() => {});
    if (signal.aborted) await cancel();
    signal.addEventListener("abort", cancel);
    await readJob(response, onEvent);
  });
}

async function readJob(response: Response, onEvent: (event: NumberedEvent) => void): Promise<void> {
  const events = (response.body as ReadableStream<BufferSource>)
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(decodeEvents())
    .getReader();
  for (;;) {
    const { done, value: event } = await events.read().catch(() => ({ done: true, value: null }));
    if (done) throw userError("interrupted.job");
    if (event) onEvent(event);
    if (event?.type === "done") return;
  }
}

/** The exchanges that a follow-up to a job would recall, as the model read and wrote them. */
export async function earlierIn(server: ServerRecord, job: string): Promise<Exchange[]> {
  const path = `jobs/${encodeURIComponent(job)}/recalled`;
  return unlessFrozen(server, async (call) => (await (await call(path)).json()).earlier);
}

type Call = (path: string, body?: object) => Promise<Response>;

function unlessFrozen<Result>(server: ServerRecord, work: (call: Call) => Promise<Result>): Promise<Result> {
  return whileAlive(
    (giveUp) => work((path, body) => send(server, path, body, giveUp)),
    // A server that has died ends the call by itself.
    async () => (await statusOf(server)) !== "no_answer",
    () => frozenServer(server),
  );
}

async function send(server: ServerRecord, path: string, body: object | undefined, signal: AbortSignal) {
  const response = await fetch(`${originOf({ port: privatePortOf(server) })}/api/v1/coach/${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${server.secret}`, "content-type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  const { error } = await response.json();
  throw errorOf(error);
}
