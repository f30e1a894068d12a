import { messagesUnder } from "../../base/messages/message.ts";

export const VERDICTS = ["verified", "contradicted", "pending", "ambiguous", "not_applicable"] as const;
/** Why a decision has its verdict. */
export const VERDICT_REASONS = messagesUnder("subs_verdict");
/** What to record next, and how. */
export const STEPS = messagesUnder("subs_step");
/** `STEPS` as plain text in the terminal's wording, for the tools that write. */
export const NEXT_STEPS: Record<keyof typeof STEPS, string> = JSON.parse(JSON.stringify(STEPS));
/** The cautions that go with an estimated saving. */
export const CAVEATS = messagesUnder("subs_caveat");

export type Verdict = (typeof VERDICTS)[number];
export type VerdictReason = keyof typeof VERDICT_REASONS;
