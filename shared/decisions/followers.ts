import { UNCATEGORIZED } from "../categories/tree.ts";
import type { Decision } from "../classification/step.ts";
import { corrections } from "../classification/steps/corrections.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { HouseholdView } from "../household/view.ts";

const OUTRANK_A_LESSON = ["split", "own_decision", "annotation"];

/** The other rows that correcting a transaction would teach. Refunds follow their purchases, and are not among them. */
export function followersOf(view: HouseholdView, teacher: Transaction): Transaction[] {
  const stored = new Map(view.ledger.decisions.map((decision) => [decision.transactionId, decision]));
  const decisions = new Map<Transaction, Decision>();
  for (const row of view.transactions) {
    const decision = stored.get(row.id);
    if (decision) decisions.set(row, decision);
  }
  const nothingElse = { transactionId: teacher.id, parts: null, tags: null, note: null, member: null };
  decisions.set(teacher, { ...nothingElse, category: UNCATEGORIZED, lesson: view.ledger.revision });

  // Asking the classifier's own step keeps this count from drifting away from what a correction does.
  const judge = corrections.prepare({ ...view, ledger: { ...view.ledger, rows: [] }, decisions }, () => null);
  const isOpen = ({ verdict, transferWith }: Transaction) =>
    transferWith === null && !OUTRANK_A_LESSON.includes(verdict?.source ?? "");
  return view.transactions.filter((row) => isOpen(row) && judge(row)[0]?.related === teacher);
}
