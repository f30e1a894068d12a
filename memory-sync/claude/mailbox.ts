import type { ClaudeEvent } from "../../shared/home/ports/claude.ts";

// Short, because a waiting poll keeps a stopping sidecar alive.
const LONGEST_POLL_MS = 2000;

/** A run's events until they are polled. They are held back until `open`, and the run's last event closes it. */
export function newMailbox() {
  let events: ClaudeEvent[] = [];
  let isOpen = false;
  let isClosed = false;
  let wake = () => {};
  const hasNews = () => (isOpen || isClosed) && events.length > 0;

  return {
    isOpen: () => isOpen,
    isClosed: () => isClosed,
    open() {
      isOpen = true;
      if (hasNews()) wake();
    },
    post(event: ClaudeEvent) {
      if (isClosed) return;
      isClosed = event.type === "reply" || event.type === "failure";
      if (isClosed && !isOpen) events = [];
      events.push(event);
      if (hasNews()) wake();
    },
    async take(): Promise<ClaudeEvent[]> {
      if (!hasNews()) {
        await new Promise<void>((resolve) => {
          const timer = setTimeout(resolve, LONGEST_POLL_MS);
          wake = () => {
            clearTimeout(timer);
            resolve();
          };
        });
      }
      return hasNews() ? events.splice(0) : [];
    },
  };
}
