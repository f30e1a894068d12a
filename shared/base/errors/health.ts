import type { Message } from "../messages/message.ts";
/** What one check of `coach doctor` finds, with what to do about it. */
export type Verdict = [level: "ok" | "note" | "problem", message: string | Message];
