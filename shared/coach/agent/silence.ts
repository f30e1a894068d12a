import { userError } from "../../base/errors/user-error.ts";
import type { Fetch } from "../../home/ports/ports.ts";
import type { Emit } from "./events.ts";

/** Aborts `signal` once a job has shown no sign of life for some seconds: no event, and no byte from its model. */
export function watchSilence(seconds: number, job: { fetch: Fetch; emit: Emit }) {
  const silence = new AbortController();
  const arm = () => setTimeout(() => silence.abort(userError("timeout.model_silent", { seconds })), seconds * 1000);
  let timer = arm();
  const stop = () => clearTimeout(timer);
  const hear = () => {
    stop();
    timer = arm();
  };

  const emit: Emit = (type, data) => {
    hear();
    job.emit(type, data);
  };
  // A model that is thinking writes no text, but its service's stream keeps moving.
  const fetch: Fetch = async (input, init) => {
    const response = await job.fetch(input, init);
    const listener = new TransformStream({
      transform(chunk, stream) {
        hear();
        stream.enqueue(chunk);
      },
    });
    return response.body ? new Response(response.body.pipeThrough(listener), response) : response;
  };
  return { signal: silence.signal, emit, fetch, stop };
}
