import { encodeEvent, KEEP_ALIVE, type NumberedEvent } from "../shared/coach/agent/events.ts";

const encoder = new TextEncoder();

/** The clients that are reading a running job's events. The job goes on when one of them leaves. */
export class Followers {
  /** Each stream, its job, and the id after which it wants events. */
  readonly #streams = new Map<ReadableStreamDefaultController<Uint8Array>, { job: string; after: number }>();

  /** A stream that opens with past events and, if the job is running, goes on with the new ones after an id. */
  open(job: string, past: NumberedEvent[], followAfter: number | null): ReadableStream<Uint8Array> {
    let own: ReadableStreamDefaultController<Uint8Array>;
    return new ReadableStream({
      start: (controller) => {
        own = controller;
        // Something has to be written for the headers to go out.
        controller.enqueue(encoder.encode(past.map(encodeEvent).join("") || KEEP_ALIVE));
        if (followAfter === null) controller.close();
        else this.#streams.set(controller, { job, after: followAfter });
      },
      cancel: () => void this.#streams.delete(own),
    });
  }

  /** Sends an event to every stream of its job, and closes them after `done`. */
  send(jobId: string, event: NumberedEvent): void {
    const frame = encoder.encode(encodeEvent(event));
    for (const [stream, { job, after }] of this.#streams) {
      if (job !== jobId) continue;
      if (event.id > after) stream.enqueue(frame);
      if (event.type !== "done") continue;
      stream.close();
      this.#streams.delete(stream);
    }
  }

  keepAlive(): void {
    for (const stream of this.#streams.keys()) stream.enqueue(encoder.encode(KEEP_ALIVE));
  }
}
