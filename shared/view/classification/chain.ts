import { SURE_ENOUGH } from "../merchants/recognition.ts";
import type { Decide, Facts, Judge, Step } from "./step.ts";
import { annotations } from "./steps/annotations.ts";
import { corrections } from "./steps/corrections.ts";
import { modelLabels } from "./steps/model-labels.ts";
import { ownAccounts } from "./steps/own-accounts.ts";
import { ownDecision } from "./steps/own-decision.ts";
import { refunds } from "./steps/refunds.ts";
import { rhythms } from "./steps/rhythms.ts";
import { securities } from "./steps/securities.ts";
import { transferLink } from "./steps/transfer-link.ts";
import type { Transaction, Verdict } from "./transaction.ts";

/** What a row shows by itself: its operation, brand, codes and trade words. */
const recognition: Step = { name: "recognition", prepare: () => (transaction) => transaction.suggestions };

/** The order of precedence. The first verdict that is sure enough decides. */
export const STEPS: readonly Step[] = [
  ownDecision,
  annotations,
  transferLink,
  corrections,
  ownAccounts,
  securities,
  rhythms,
  refunds,
  recognition,
  modelLabels,
];

export const OUTCOMES = ["decides", "outranked", "unsure", "does_not_apply"] as const;

/** One line of an explanation: an opinion of a step, or the fact that it has none. */
export interface Finding {
  step: Step;
  outcome: (typeof OUTCOMES)[number];
  verdict: Verdict | null;
}

/** The classifier's steps, prepared for one ledger. Deciding and explaining ask the same steps in the same order. */
export interface Chain {
  decide: Decide;
  /** What the steps below one would decide. */
  below(step: Step): Decide;
  explain(transaction: Transaction): Finding[];
}

/** Prepares every step, the last one first, so that each can consult those below it. */
export function buildChain(facts: Facts): Chain {
  let judges: Judge[] = [];
  for (const step of STEPS.toReversed()) judges = [step.prepare(facts, firstSureOf(judges)), ...judges];
  return {
    decide: firstSureOf(judges),
    below: (step) => firstSureOf(judges.slice(STEPS.indexOf(step) + 1)),
    explain: (transaction) => findingsOf(judges, transaction),
  };
}

function isSure({ confidence }: Verdict): boolean {
  return confidence >= SURE_ENOUGH;
}

function firstSureOf(judges: readonly Judge[]): Decide {
  return (transaction) => {
    for (const judge of judges) {
      const verdicts = judge(transaction);
      const verdict = verdicts.length > 0 && verdicts.find(isSure);
      if (verdict) return verdict;
    }
    return null;
  };
}

function findingsOf(judges: readonly Judge[], transaction: Transaction): Finding[] {
  const opinions = judges.map((judge) => judge(transaction));
  const winner = opinions.flat().find(isSure);
  const outcomeOf = (verdict: Verdict) => {
    if (verdict === winner) return "decides";
    return isSure(verdict) ? "outranked" : "unsure";
  };
  return STEPS.flatMap((step, index): Finding[] => {
    const verdicts = opinions[index] ?? [];
    if (verdicts.length === 0) return [{ step, outcome: "does_not_apply", verdict: null }];
    return verdicts.map((verdict) => ({ step, outcome: outcomeOf(verdict), verdict }));
  });
}
