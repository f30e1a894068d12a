import type { Records } from "../../home/database/database.ts";
import { framingOf, logSending } from "../../privacy/log/sent-log.ts";
import type { Backend } from "./backend.ts";

/** A backend that writes each turn to the privacy log first, and sends none that it could not write. */
export function logged(backend: Backend, records: Records): Backend {
  const address = { channel: "backend", recipient: backend.recipient, subject: backend.model } as const;
  return {
    ...backend,
    converse(system, tools) {
      const conversation = backend.converse(system, tools);
      const framing = framingOf(system, tools);
      return {
        ...conversation,
        async send(input, options) {
          const kind = typeof input === "string" ? "message" : "tool_results";
          const text = typeof input === "string" ? input : JSON.stringify(input);
          await logSending(records, { ...address, kind, text }, framing);
          return conversation.send(input, options);
        },
      };
    },
  };
}
