import type { Backend } from "./backend.ts";
import { PassingFault } from "./faults.ts";

const WAITS_MS = [500, 2000];
// A service that asks for more than this is down, as far as somebody waiting for an answer is concerned.
const LONGEST_WAIT_MS = 30_000;

/** A backend that tries a turn again after a passing fault. An adapter's history must not move until a turn succeeds. */
export function retrying(backend: Backend): Backend {
  return {
    ...backend,
    converse(system, tools) {
      const conversation = backend.converse(system, tools);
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
