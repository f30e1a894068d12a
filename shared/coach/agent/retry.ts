import type { Conversation } from "./backend.ts";
import { PassingFault } from "./faults.ts";

const WAITS_MS = [500, 2000];
// A service that asks for more than this is down, as far as somebody waiting for an answer is concerned.
const LONGEST_WAIT_MS = 30_000;

/** A conversation that tries a turn again after a `PassingFault`. So a backend adds to its history only on success. */
export function retrying(conversation: Conversation): Conversation {
  return {
    ...conversation,
    async send(input, options) {
      for (const usualWait of WAITS_MS) {
        try {
          return await conversation.send(input, options);
        } catch (error) {
          if (!(error instanceof PassingFault) || options.signal.aborted || (error.waitMs ?? 0) > LONGEST_WAIT_MS)
            throw error;
          options.onRetry?.();
          await pause(error.waitMs ?? usualWait, options.signal);
        }
      }
      return conversation.send(input, options);
    },
  };
}

function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
