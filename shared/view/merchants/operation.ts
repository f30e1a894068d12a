import type { Word } from "../../base/text/phrases.ts";
import { OPERATION_RULES, type OperationRule } from "./operation-rules.ts";
import type { Reading } from "./reading.ts";
import type { Operation, Suggestion } from "./recognition.ts";

/** An operation of the bank's own, such as a fee, with the category that follows from it. */
export interface BankOperation {
  operation: Operation;
  suggestion: Suggestion | null;
  /** The words that show it, when they leave no doubt. */
  wording?: string;
}

/** The bank's own operation that a row's wording or type code shows. `hasParty` says a shop or person is named. */
export function findBankOperation(reading: Reading, hasParty: boolean): BankOperation | undefined {
  const { direction, typeCode } = reading;
  const rules = OPERATION_RULES.filter((rule) => rule[direction] !== undefined);
  const lines = reading.texts.map(lineOf).filter((line) => line !== "");
  const isAtShop = reading.channel === "purchase" && (reading.name.length > 0 || typeCode === "purchase");

  for (const rule of rules) {
    if (rule.yields && (hasParty || isAtShop)) continue;
    const evidence = lines.map((line) => rule.wording.exec(line)?.[0]).find((words) => words !== undefined);
    if (evidence) return { ...operationBy(rule, reading, evidence), ...(!rule.yields && { wording: evidence }) };
  }

  // A top-up that names its sender is someone's transfer, and some banks code shop purchases as ATM.
  if (hasParty && (typeCode === "own_transfer" || reading.channel === "purchase")) return undefined;
  if (typeCode === "own_transfer" && reading.channel === "transfer") return undefined;
  const coded = rules.find(({ operation }) => operation === typeCode);
  return coded && operationBy(coded, reading, reading.bankType);
}

function operationBy(rule: OperationRule, { direction }: Reading, evidence: string): BankOperation {
  const category = rule[direction];
  const confidence = rule.yields ? 0.75 : 0.95;
  return {
    operation: rule.operation,
    suggestion: category ? { source: "operation", category, confidence, evidence } : null,
  };
}

function lineOf(words: readonly Word[]): string {
  return words
    .map(({ folded }) => folded)
    .filter((word) => !/^\d/.test(word))
    .join(" ");
}
