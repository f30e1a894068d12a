import { z } from "zod";
import { UNCATEGORIZED } from "../../base/categories/tree.ts";
import { within } from "../../base/dates/periods.ts";
import { type Finding, OUTCOMES, STEPS } from "../../view/classification/chain.ts";
import { REASONS, type Reason } from "../../view/classification/reasons.ts";
import { requireTransaction } from "../../view/decisions/lookup.ts";
import { ATTRIBUTION_REASONS, attributorOf } from "../../view/household/attribution.ts";
import { FLOWS } from "../../view/household/entries.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { householdWarnings, warningList } from "../warnings.ts";
import { annotationTrials, tryAnnotations } from "./explain-annotations.ts";

const reason = z.enum(Object.keys(REASONS) as Reason[]);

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
    warnings: warningList,
  }),
  run: (household, { tx_ref }) => {
    const transaction = requireTransaction(household, tx_ref);
    const { id, date, amountMinor, currency, pending, description, merchant, operation, note } = transaction;
    return {
      ref: id,
      date,
      amount: amountMinor,
      currency,
      pending,
      account: transaction.account.name,
      description,
      merchant: merchant.name,
      merchant_key: merchant.key,
      operation,
      category: transaction.category ?? UNCATEGORIZED,
      decided_by: transaction.verdict?.source ?? null,
      counted_as: within(household.entries, { from: date, to: date })
        .filter((entry) => entry.transaction === transaction)
        .map((entry) => ({ ...entry, amount: entry.amountMinor })),
      transfer_with: transaction.transferWith?.id ?? null,
      other_account: transaction.otherAccount?.name ?? null,
      attribution: attributorOf(household)(transaction),
      tags: [...transaction.tags],
      event: transaction.event,
      note,
      steps: household.explain(transaction).map(lineOf),
      annotations: tryAnnotations(household, transaction),
      warnings: householdWarnings(household),
    };
  },
});

function lineOf({ step, outcome, verdict }: Finding) {
  if (!verdict) return { step: step.name, outcome };
  const { source, category, evidence, related } = verdict;
  const confidence = Math.round(verdict.confidence * 100) / 100;
  return {
    step: step.name,
    outcome,
    source,
    reason: REASONS[source],
    category,
    confidence,
    evidence,
    related: related?.id,
  };
}
