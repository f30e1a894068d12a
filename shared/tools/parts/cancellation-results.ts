import { z } from "zod";
import { NOTICE_SOURCES } from "../../analysis/subscriptions/cancellation/exits/exit.ts";
import { KINDS } from "../../analysis/subscriptions/cancellation/kinds.ts";
import type { Rule } from "../../analysis/subscriptions/cancellation/rule.ts";
import type { CancellationTerms } from "../../analysis/subscriptions/cancellation/terms.ts";
import {
  FACTS,
  type Fact,
  METHODS,
  NOTES,
  VERDICTS,
  type Verdict,
} from "../../analysis/subscriptions/cancellation/wording.ts";
import * as field from "../fields.ts";

const fact = z.enum(Object.keys(FACTS) as Fact[]);
const date = field.isoDate.nullable();
const money = field.amount.nullable();

/** A contract's cancellation terms in a few fields. Null is unknown, or does not apply. */
export const cancellationBrief = z.object({
  kind: z.enum(KINDS).nullable(),
  verdict: z.enum(Object.keys(VERDICTS) as Verdict[]),
  answer: field.wording,
  can_cancel_now: z.boolean().nullable().describe("Without waiting for a term to run out. Null when not known"),
  earliest_end: date,
  notice: z.object({ count: z.int(), unit: z.enum(["days", "months"]), source: z.enum(NOTICE_SOURCES) }).nullable(),
  notice_from: date.describe("The first day on which notice counts, if still to come"),
  notice_deadline: date.describe("The last day on which notice gives the earliest end"),
  free_from: date.describe("When it can first be left at will and for nothing"),
  currency: field.currencyCode.nullable(),
  exit_fee: money.describe("Null when not known"),
  confirmed: z.boolean().nullable().describe("False when the rule could not be confirmed in its source"),
  missing: z.array(fact),
  inferred: z.array(fact),
});

const rule = z.object({
  id: field.wording,
  summary: field.wording,
  law: field.wording.nullable().describe("Null where only the contract decides"),
  first_year: z.int(),
  last_year: z.int(),
  confirmed: z.boolean(),
});

/** The rule, dates and notes behind `cancellationBrief`, given when one contract is asked for. */
export const cancellationDetails = z.object({
  method: field.wording.nullable(),
  recorded_method: field.freeText.optional().describe("What the contract's file says"),
  exit_fee_at_most: money,
  remaining_payments: money.describe("What is left of the commitment, of which the fee is a share"),
  withdraw_by: date.describe("The last day to withdraw from a new contract, if that right applies"),
  start_date: date,
  renewal: date,
  commitment_end: date,
  next_charge: date,
  rule: rule.nullable(),
  other_rules: z.array(rule),
  to_find_out: z.array(z.object({ fact, meaning: field.wording })),
  notes: z.array(field.wording),
});

export function briefOf(terms: CancellationTerms): z.output<typeof cancellationBrief> {
  return {
    kind: terms.facts.kind ?? null,
    verdict: terms.verdict,
    answer: VERDICTS[terms.verdict],
    can_cancel_now: terms.canCancelNow,
    earliest_end: terms.earliestEnd,
    notice: terms.notice,
    notice_from: terms.noticeFrom,
    notice_deadline: terms.noticeDeadline,
    free_from: terms.freeFrom,
    currency: terms.currency,
    exit_fee: terms.feeMinor,
    confirmed: terms.rule?.confirmed ?? null,
    missing: terms.missing,
    inferred: terms.facts.inferred,
  };
}

export function detailsOf(terms: CancellationTerms): z.output<typeof cancellationDetails> {
  const { start_date = null, renewal = null, commitment_end = null, today } = terms.facts;
  const nextCharge = terms.series?.nextDate;
  return {
    method: terms.rule && terms.verdict !== "employer_plan" ? METHODS[terms.rule.method] : null,
    recorded_method: terms.contract?.cancellation?.method ?? undefined,
    exit_fee_at_most: terms.feeAtMostMinor,
    remaining_payments: terms.remainingMinor,
    withdraw_by: terms.withdrawBy,
    start_date,
    renewal,
    commitment_end,
    next_charge: nextCharge && nextCharge >= today ? nextCharge : null,
    rule: terms.rule && ruleOf(terms.rule),
    other_rules: terms.otherRules.map(ruleOf),
    to_find_out: terms.missing.map((name) => ({ fact: name, meaning: FACTS[name] })),
    notes: terms.notes.map((note) => NOTES[note]),
  };
}

function ruleOf({ years, ...rest }: Rule) {
  return { ...rest, first_year: years[0], last_year: years[1] };
}
