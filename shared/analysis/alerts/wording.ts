import { messageOf, UserError } from "../../base/errors/user-error.ts";
import { unpack } from "../../base/messages/json.ts";
import { Message, message } from "../../base/messages/message.ts";

/** Several sentences as one message. What is no sentence, such as `false`, is left out. */
export function joined(parts: (Message | string | false | null | undefined)[], gap = " "): Message {
  const [first = "", ...rest] = parts.flatMap((part) => part || []);
  const start = message("verbatim", { text: first });
  return rest.reduce<Message>((first, second) => message("alerts.joined", { first, gap, second }), start);
}

/** What was thrown, as a message. */
export function faultIn(error: unknown): Message {
  return error instanceof UserError ? error.said : message("verbatim", { text: messageOf(error) });
}

/**
 * A stored text as a message again. `said` is what `pack` made of the record's messages, by their fields. A record of
 * an older version has none, and reads as it was stored.
 */
export function storedMessage(text: string, field: string, said?: string | null): Message {
  const stored = said && unpack<Record<string, unknown>>(said)[field];
  return stored instanceof Message ? stored : message("verbatim", { text });
}
