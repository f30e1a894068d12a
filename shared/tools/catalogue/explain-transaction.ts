import { z } from "zod";
import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { within } from "../../base/dates/periods.ts";
import { message } from "../../base/messages/message.ts";
import { lineOfPath } from "../../home/memory/yaml-file.ts";
import { type Finding, OUTCOMES, STEPS } from "../../view/classification/chain.ts";
import { rulesOutTransfer } from "../../view/classification/classify.ts";
import { CONDITIONS } from "../../view/classification/matching/annotations.ts";
import { REASONS, type Reason } from "../../view/classification/reasons.ts";
import { namesCounterparty } from "../../view/classification/similar.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { followersOf } from "../../view/decisions/followers.ts";
import { requireTransaction } from "../../view/decisions/lookup.ts";
import { decisionOn } from "../../view/decisions/store.ts";
import { ATTRIBUTION_REASONS, attributorOf } from "../../view/household/attribution.ts";
import { FLOWS } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { itemId } from "../fields.ts";
import { ownerOnly } from "../present.ts";
import { householdWarnings, warningList } from "../warnings.ts";

const reason = z.enum(Object.keys(REASONS) as Reason[]);

const editing = z.object({
  parts: z.array(z.object({ category: field.categoryId, size: field.amount })).nullable(),
  similar_count: z.int().nullable().describe("The other rows that would follow a correction; null if it names nobody"),
  has_own_category: z.boolean(),
  own_tags: z.array(field.tagName),
  can_be_linked: z.boolean(),
  is_cash: z.boolean(),
  other_leg: z
    .object({
      id: field.transactionRef,
      date: field.isoDate,
      amount: field.amount,
      currency: field.currencyCode,
      account: field.accountName,
      description: field.ownerText,
    })
    .nullable(),
});

const conditions = z.array(z.enum(CONDITIONS));

const annotationTrials = z
  .array(
    z.object({
      id: itemId("annotation"),
      line: z.int().nullable(),
      outcome: z.enum(["applies", "shadowed", "no_match"]).describe("Shadowed: an earlier one matches too, and wins"),
      met: conditions,
      unmet: conditions,
    }),
  )
  .describe("Every annotation of the memory, with the conditions that this transaction meets and does not meet");

export const explainTransaction = defineTool({
  name: "explain_transaction",
  title: "Explain a transaction",
  description:
    "Why a transaction has its category: every step of the classifier in order of precedence, " +
    "with the one that decides, those that it outranks and those that were unsure.",
  input: z.strictObject({ tx_ref: field.transactionRef }),
  output: z.object({
    ref: field.transactionRef,
    date: field.isoDate,
    amount: field.amount,
    currency: field.currencyCode,
    pending: z.boolean(),
    account: field.accountName,
    description: field.ownerText,
    merchant: field.merchantName,
    merchant_key: field.ownerText,
    operation: field.wording.nullable().describe("The kind of operation that the bank's wording shows"),
    category: field.categoryId,
    decided_by: reason.nullable().describe("Null when no step was sure enough"),
    counted_as: z
      .array(
        z.object({
          amount: field.amount,
          currency: field.currencyCode,
          category: field.categoryId,
          flow: z.enum(FLOWS),
        }),
      )
      .describe("How reports count it; a split has several lines"),
    transfer_with: field.transactionRef.nullable(),
    other_account: field.accountName.nullable(),
    attribution: z.object({ member: field.memberId.nullable(), reason: z.enum(ATTRIBUTION_REASONS) }),
    tags: z.array(field.tagName),
    event: field.itemId("event").nullable(),
    note: field.ownerText.nullable(),
    steps: z.array(
      z.object({
        step: z.enum(STEPS.map(({ name }) => name)),
        outcome: z.enum(OUTCOMES),
        source: reason.optional(),
        reason: field.wording.optional(),
        category: field.categoryId.optional(),
        confidence: z.number().optional(),
        evidence: field.ownerText.optional(),
        related: field.transactionRef.optional().describe("The correction, other leg or purchase that it rests on"),
      }),
    ),
    annotations: annotationTrials,
    editing: ownerOnly(editing).optional().describe("What the web app needs to change it"),
    warnings: warningList,
  }),
  run: (household, { tx_ref }, { lens }) => {
    const transaction = requireTransaction(household, tx_ref);
    const { id, date, amountMinor, merchant } = transaction;
    return {
      ...transaction,
      ref: id,
      amount: amountMinor,
      account: transaction.account.name,
      merchant: merchant.name,
      merchant_key: merchant.key,
      category: transaction.category ?? UNCATEGORIZED,
      decided_by: transaction.verdict?.source ?? null,
      counted_as: within(household.entries, { from: date, to: date })
        .filter((entry) => entry.transaction === transaction)
        .map((entry) => ({ ...entry, amount: entry.amountMinor })),
      transfer_with: transaction.transferWith?.id ?? null,
      other_account: transaction.otherAccount?.name ?? null,
      attribution: attributorOf(household)(transaction),
      tags: [...transaction.tags],
      steps: household.explain(transaction).map(lineOf),
      annotations: tryAnnotations(household, transaction),
      editing: lens.audience === "owner" ? editingOf(household, transaction) : undefined,
      warnings: householdWarnings(household),
    };
  },
});

function editingOf(household: HouseholdView, transaction: Transaction) {
  const { id, parts, account, transferWith: other } = transaction;
  const decision = decisionOn(household, id);
  return {
    parts: parts?.map(({ category, amountMinor }) => ({ category, size: Math.abs(amountMinor) })) ?? null,
    similar_count: namesCounterparty(transaction) ? followersOf(household, transaction).length : null,
    has_own_category: Boolean(decision?.category),
    own_tags: decision?.tags ?? [],
    can_be_linked: !rulesOutTransfer(decision),
    is_cash: account.type === "cash",
    other_leg: other && { ...other, amount: other.amountMinor, account: other.account.name },
  };
}

function lineOf({ step, outcome, verdict }: Finding) {
  if (!verdict) return { step: step.name, outcome };
  const { source, category, evidence, related } = verdict;
  const confidence = Math.round(verdict.confidence * 100) / 100;
  const reason = message(`why.${source}`);
  return { step: step.name, outcome, source, reason, category, confidence, evidence, related: related?.id };
}

/** Tries every annotation on a transaction, condition by condition. */
function tryAnnotations(view: HouseholdView, transaction: Transaction): z.infer<typeof annotationTrials> {
  return view.annotationMatchers.map(({ annotation, conditions: all }) => {
    const that = (hold: boolean) =>
      all.filter(({ holds }) => holds(transaction) === hold).map(({ condition }) => condition);
    const unmet = that(false);
    const whenMet = annotation === transaction.annotation ? "applies" : "shadowed";
    return {
      id: annotation.id,
      line: lineOfPath(view.memory.files, "categorization.yaml", `annotations[${annotation.id}]`),
      outcome: unmet.length > 0 ? "no_match" : whenMet,
      met: that(true),
      unmet,
    };
  });
}
