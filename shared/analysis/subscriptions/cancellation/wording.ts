import { messagesUnder } from "../../../base/messages/message.ts";

export const VERDICTS = messagesUnder("cancel_verdict");
export const METHODS = messagesUnder("cancel_method");
/** What each fact is, for when it is missing. The keys are the tool's arguments. */
export const FACTS = messagesUnder("cancel_fact");
export const NOTES = messagesUnder("cancel_note");
export const GUIDANCE = messagesUnder("cancel_guide");

export type Verdict = keyof typeof VERDICTS;
export type Fact = keyof typeof FACTS;
export type Note = keyof typeof NOTES;
