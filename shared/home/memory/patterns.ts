import { RE2JS } from "re2js";
import { messageOf } from "../../base/errors/user-error.ts";
import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { fold } from "../../base/text/words.ts";

// Users' patterns run on RE2, in time linear in the text, so none can hang a report.

// Most patterns are plain words. They cannot backtrack, so the built-in engine takes them, ten times as fast.
const PLAIN_WORDS = /^(?:[\w |^$&'/,-]|\\[.*])*$/;

// Texts with nothing in common. A pattern that finds all of them finds everything.
const PROBES = ["q", "7", "Zz 09-x"];

/** A test for a user's pattern anywhere in a text, whatever the case, and with or without the text's accents. */
export function compilePattern(pattern: string): (text: string) => boolean {
  const compiled = PLAIN_WORDS.test(pattern)
    ? new RegExp(pattern, "iu")
    : RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  const finds = (text: string) => compiled.test(text);
  return (text) => finds(text) || (/[^ -~]/.test(text) && finds(fold(text)));
}

/** Why a pattern cannot be used, or null if it can. */
export function faultOfPattern(pattern: string): Message | null {
  try {
    return PROBES.every(compilePattern(pattern)) ? message("schema.matches_all") : null;
  } catch (error) {
    return message("schema.bad_pattern", { quoted: messageOf(error) });
  }
}
