import type { z } from "zod";
import { type Code, isCode, Message, message, type Values } from "./message.ts";

/** Names the message for a failed check of a schema, as in `z.number().positive(rule("check.positive"))`. */
export function rule(code: { [Each in Code]: Values<Each> extends [] ? Each : never }[`check.${string}` & Code]) {
  return code;
}

/** What a schema found wrong, with no full stop: our message if the check names one, else zod's own words. */
export function faultOf({ message: said }: Pick<z.core.$ZodIssue, "message">): Message {
  return isCode(said) ? new Message(said) : message("verbatim", { text: said });
}
