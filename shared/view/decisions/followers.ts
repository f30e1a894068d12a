import { type CategoryId, UNCATEGORIZED } from "../../base/categories/tree.ts";
import type { Decision } from "../classification/step.ts";
import { corrections } from "../classification/steps/corrections.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { HouseholdView } from "../household/view.ts";

const OUTRANK_A_LESSON = ["split", "own_decision", "annotation", "funding", "settlement", "reversal"];

type Lesson = Pick<Decision, "category" | "lesson">;

/** A category and a lesson to store on the row with this id. */
export type RowLesson = Lesson & { id: number };

/** The other rows that correcting a transaction would move. Refunds follow their purchases, and are not among them. */
export function followersOf(view: HouseholdView, teacher: Transaction): Transaction[] {
  const lessons = lessonsIn(view).set(teacher, { category: UNCATEGORIZED, lesson: view.ledger.revision });
  const teacherOf = teachersBy(view, lessons);
  const earlier = new Set(earlierTeachers(view, teacher, UNCATEGORIZED));
  const isOpen = ({ verdict, transferWith }: Transaction) =>
    transferWith === null && !OUTRANK_A_LESSON.includes(verdict?.source ?? "");
  const follows = (row: Transaction, taughtBy = teacherOf(row)) =>
    taughtBy !== undefined && (taughtBy === teacher || earlier.has(taughtBy));
  return view.transactions.filter((row) => (earlier.has(row) ? !row.parts : isOpen(row) && follows(row)));
}

/** The rows of a transaction's merchant that the user corrected before. Correcting this one replaces their lessons. */
export function earlierTeachers(view: HouseholdView, teacher: Transaction, category: CategoryId): Transaction[] {
  const reachOf = (row: Transaction) => teachersBy(view, new Map([[row, { category, lesson: 1 }]]));
  const reached = reachOf(teacher);
  // Each must reach the other: filing the rows that say "rent" leaves the lesson of that person's other rows.
  return [...lessonsIn(view).keys()].filter((row) => reached(row) && reachOf(row)(teacher));
}

/**
 * For each row that is to stop teaching its category, another row of its merchant to teach it instead. A lesson is
 * stored on a row, so without this the merchant's other rows would lose their category.
 */
export function handedOn(view: HouseholdView, rows: readonly Transaction[]): RowLesson[] {
  const [lessons, leaving] = [lessonsIn(view), new Set(rows)];
  const heirs = new Map<Transaction, Transaction>();
  for (const row of view.transactions) {
    const teacher = row.verdict?.source === "same_merchant" ? row.verdict.related : undefined;
    if (!teacher || !leaving.has(teacher) || leaving.has(row)) continue;
    if (!row.pending || !heirs.has(teacher)) heirs.set(teacher, row);
  }
  return [...heirs].map(([teacher, { id }]) => {
    const { category, lesson } = lessons.get(teacher) as Lesson;
    return { id, category, lesson };
  });
}

function lessonsIn(view: HouseholdView): Map<Transaction, Lesson> {
  const teaching = view.ledger.decisions.filter(({ lesson }) => lesson !== null);
  const byId = new Map(teaching.map((decision) => [decision.transactionId, decision]));
  return new Map(view.transactions.filter(({ id }) => byId.has(id)).map((row) => [row, byId.get(row.id) as Lesson]));
}

// Asking the classifier's own step keeps this from drifting away from what a correction does.
function teachersBy(view: HouseholdView, lessons: ReadonlyMap<Transaction, Lesson>) {
  const nothingElse = { parts: null, tags: null, note: null, member: null };
  const decisions = new Map(
    [...lessons].map(([row, lesson]) => [row, { ...nothingElse, ...lesson, transactionId: row.id }]),
  );
  const judge = corrections.prepare({ ...view, ledger: { ...view.ledger, rows: [] }, decisions }, () => null);
  return (row: Transaction) => judge(row)[0]?.related;
}
