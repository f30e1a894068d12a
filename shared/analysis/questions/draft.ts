import { type Minor, toMajor } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { fingerprint } from "../../base/text/fingerprint.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { stakeOf } from "./restate.ts";
import { sentenceOf, topicOf } from "./wording.ts";

/** What each kind of question asks, in words that hold nothing of the household's. */
export const ASKS = {
  merchant: "What are the payments with this merchant for?",
  "held-back": "What are the unexplained payments with people, or with names that may be people, for?",
  large: "What was this large one-off payment?",
  recurring: "Which loan or contract is behind this monthly payment?",
  fill: "What are the missing facts of this loan, contract or asset?",
  stale: "What is the present figure for this loan or asset?",
  acct: "Whose account is this, and what is it for?",
  household: "Who is in the household?",
  birth: "In which year was this member born?",
  usage: "How often is this subscription used, and when was the last time?",
};

export type Kind = keyof typeof ASKS;

export const KINDS = Object.keys(ASKS) as Kind[];

/** A question that the data raises, before it is written down. */
export interface Draft extends Pick<Question, "suggested_target"> {
  kind: Kind;
  /** What it is about. It must stay the same as rows arrive, or the question would be asked again. */
  subject: string;

  evidence: NonNullable<Question["evidence"]>;
  stake?: Money;
}

export interface Money {
  minor: Minor;
  currency: Currency;
}

/** A generated question's key. No key is asked twice. */
export function keyOf({ kind, subject }: Pick<Draft, "kind" | "subject">): string {
  return subject === "" ? kind : `${kind}:${subject}`;
}

/** The kind of a generated question, or undefined for one that a person or a model wrote. */
export function kindOfQuestion({ key, origin }: Question): Kind | undefined {
  const isOurs = origin === "generated" || origin === "coach";
  return isOurs ? KINDS.find((kind) => kind === key?.split(":")[0]) : undefined;
}

/** A draft as it is stored in `open-questions.yaml`. */
export function questionFrom(view: HouseholdView, draft: Draft, origin: "generated" | "coach"): Question {
  const { kind, stake, suggested_target } = draft;
  const key = keyOf(draft);
  const evidence = stake ? { ...draft.evidence, currency: stake.currency } : draft.evidence;
  return {
    id: `q-${kind}-${fingerprint(key, 8)}`,
    status: "open",
    topic: String(topicOf(draft)),
    question: String(sentenceOf(view, draft)),
    evidence,
    ...(suggested_target && { suggested_target }),
    ...(stake && { stake: toMajor(Math.abs(stake.minor), stake.currency) }),
    key,
    origin,
    created: view.today,
  };
}

/** The drafts whose key no question has, in any status, once each. */
export function neverAsked(drafts: readonly Draft[], asked: readonly Question[]): Draft[] {
  const keys = new Set(asked.map(({ key }) => key));
  return drafts.filter((draft) => !keys.has(keyOf(draft)) && keys.add(keyOf(draft)));
}

/** A question and its topic as the web app shows them: ours worded anew from their facts, any other as it is stored. */
export function wordsForApp(view: HouseholdView, stored: Question) {
  const [kind, sum] = [kindOfQuestion(stored), stakeOf(view, stored)];
  if (!kind) return { question: stored.question, topic: stored.topic };
  const stake = sum && { minor: sum.stake, currency: sum.currency };
  const draft = { ...stored, kind, evidence: stored.evidence ?? {}, stake };
  return { question: sentenceOf(view, draft, "app") ?? stored.question, topic: topicOf(draft) };
}
