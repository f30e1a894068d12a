import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { transferDecisions } from "../../home/database/decision-tables.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import type { Decision } from "../classification/step.ts";
import type { Services } from "../household/load.ts";
import type { HouseholdView } from "../household/view.ts";
import { requireCategory, requireTransaction } from "./lookup.ts";
import { decisionOn, storeDecision } from "./store.ts";

const decided = z
  .strictObject({
    category: z.string().nullable(),
    lesson: z.int().nullable(),
    parts: z
      .array(z.strictObject({ amountMinor: z.int(), category: z.string() }))
      .min(2)
      .nullable(),
    tags: z.array(z.string()).nullable(),
    note: z.string().nullable(),
    member: z.string().nullable(),
  })
  .partial();

const linked = z.boolean().nullable();

/** What a change did to the stored decisions: only the columns and the pairs that it altered. */
export const undoRecord = z.strictObject({
  rows: z.array(z.strictObject({ id: z.int(), before: decided, after: decided })),
  pairs: z.array(z.strictObject({ outId: z.int(), inId: z.int(), before: linked, after: linked })),
});

export type UndoRecord = z.infer<typeof undoRecord>;

type Column = keyof z.infer<typeof decided>;
type PairIds = { outId: number; inId: number };

const COLUMNS = Object.keys(decided.shape) as Column[];

/** Runs a change to what is decided about some transactions, and adds to its result the `undo` that takes it back. */
export async function undoably<Result extends object>(
  services: Services,
  given: (number | string)[],
  change: () => Promise<Result>,
) {
  const ids = given.map(Number);
  const before = await services.view();
  const result = await change();
  const after = await services.view();
  // A correction also rewrites the other rows that teach its merchant.
  const teachers = [...before.ledger.decisions, ...after.ledger.decisions].filter(({ lesson }) => lesson !== null);
  const concerned = new Set([...ids, ...teachers.map(({ transactionId }) => transactionId)]);
  const [was, is] = [decisionsById(before), decisionsById(after)];
  const rows = [...concerned].flatMap((id) => rowChange(id, was.get(id), is.get(id)));
  return { ...result, undo: { rows, pairs: pairChanges(ids, before, after) } satisfies UndoRecord };
}

/** Puts back the decisions that a change replaced, and what they taught. It refuses to overwrite a later change. */
export function undoChange(services: Services, { rows, pairs }: UndoRecord): Promise<void> {
  return writeLedger(services.db, async () => {
    const view = await services.view();
    for (const id of [...rows.map(({ id }) => id), ...pairs.flatMap(({ outId, inId }) => [outId, inId])]) {
      requireTransaction(view, id);
    }
    const isAsLeft =
      rows.every(
        ({ id, after }) => differing(Object.keys(after) as Column[], after, decisionOn(view, id)).length === 0,
      ) && pairs.every((pair) => linkIn(view, pair) === pair.after);
    if (!isAsLeft) throw userError("changed_since.decision");
    for (const { before } of rows) {
      for (const { category } of [before, ...(before.parts ?? [])]) if (category) requireCategory(view, category);
    }
    const statements = [
      ...rows.flatMap(({ id, before }) => storeDecision(services.db, id, before)),
      ...pairs.flatMap((pair) => restorePair(services.db, pair)),
    ];
    return { statements, result: undefined };
  });
}

function decisionsById({ ledger }: HouseholdView): Map<number, Decision> {
  return new Map(ledger.decisions.map((decision) => [decision.transactionId, decision]));
}

function differing(columns: Column[], one?: Partial<Decision>, other?: Partial<Decision>): Column[] {
  return columns.filter((column) => JSON.stringify(one?.[column] ?? null) !== JSON.stringify(other?.[column] ?? null));
}

function rowChange(id: number, before?: Decision, after?: Decision): UndoRecord["rows"] {
  const columns = differing(COLUMNS, before, after);
  const pick = (decision?: Decision) =>
    Object.fromEntries(columns.map((column) => [column, decision?.[column] ?? null]));
  return columns.length === 0 ? [] : [{ id, before: pick(before), after: pick(after) }];
}

function pairChanges(ids: number[], before: HouseholdView, after: HouseholdView): UndoRecord["pairs"] {
  const stored = [...before.ledger.transferDecisions, ...after.ledger.transferDecisions];
  const concerned = stored.filter(({ outId, inId }) => ids.includes(outId) || ids.includes(inId));
  return [...new Map(concerned.map(({ outId, inId }) => [`${outId} ${inId}`, { outId, inId }])).values()]
    .map((pair) => ({ ...pair, before: linkIn(before, pair), after: linkIn(after, pair) }))
    .filter((pair) => pair.before !== pair.after);
}

function linkIn({ ledger }: HouseholdView, { outId, inId }: PairIds): boolean | null {
  return ledger.transferDecisions.find((pair) => pair.outId === outId && pair.inId === inId)?.linked ?? null;
}

function restorePair(db: Database, { outId, inId, before }: UndoRecord["pairs"][number]): SqlStatement[] {
  const remove = db
    .delete(transferDecisions)
    .where(and(eq(transferDecisions.outId, outId), eq(transferDecisions.inId, inId)));
  return before === null ? [remove] : [remove, db.insert(transferDecisions).values({ outId, inId, linked: before })];
}
