import { subscriptions } from "../../base/messages/en/subscriptions.ts";
import { type Code, Message } from "../../base/messages/message.ts";

type Under<Prefix extends string, Each = Code> = Each extends `${Prefix}.${infer Key}` ? Key : never;

/** The messages whose codes start with a prefix, by the rest of their codes. */
export function messagesUnder<Prefix extends string>(prefix: Prefix) {
  const codes = Object.keys(subscriptions).filter((code) => code.startsWith(`${prefix}.`)) as Code[];
  const entries = codes.map((code) => [code.slice(prefix.length + 1), new Message(code)]);
  return Object.fromEntries(entries) as Record<Under<Prefix>, Message>;
}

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
