import { oncePer } from "../../base/collections/memoize.ts";
import { userError } from "../../base/errors/user-error.ts";
import { insertMany, isAmong } from "../../home/database/columns.ts";
import { removedRows } from "../../home/database/decision-tables.ts";
import { NO_RATES } from "../../ledger/rates/rates.ts";
import { carryDecisions } from "../../ledger/store/carry-decisions.ts";
import { idsOf } from "../../ledger/store/held-rows.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import { classify } from "../classification/classify.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { Services } from "../household/load.ts";
import type { HouseholdView } from "../household/view.ts";
import { createRecogniser } from "../merchants/recognise.ts";
import { handedOn } from "./followers.ts";
import type { Id } from "./lookup.ts";
import { requireTransaction, requireTransactions } from "./lookup.ts";
import { storeDecision } from "./store.ts";

/** The rows that the user removed and the edited ones that the bank dropped, oldest first. No report sees them. */
export const hiddenTransactions = oncePer(({ ledger, memory, settings }: HouseholdView): readonly Transaction[] => {
  const { rows, decisions } = ledger.hidden;
  if (rows.length === 0) return [];
  const hidden = { ...ledger, rows, decisions, transferDecisions: [] };
  return classify(hidden, memory, createRecogniser(settings.country), NO_RATES).transactions;
});

/** Whether a hidden row is one that the bank no longer shows. */
export function isDropped({ ledger }: HouseholdView, { id }: Transaction): boolean {
  return ledger.hidden.dropped.has(id);
}

/** Takes transactions out of every figure, whether a bank sent them or they were typed in. Gives them as they were. */
export function removeTransactions(services: Services, ids: readonly Id[]): Promise<Transaction[]> {
  return writeLedger(services.db, async () => {
    const view = await services.view();
    const rows = requireTransactions(view, ids);
    const removed = rows.map(({ id }) => ({ transactionId: id }));
    const lessons = handedOn(view, rows).flatMap(({ id, ...lesson }) => storeDecision(services.db, id, lesson));
    return { statements: [...insertMany(services.db, removedRows, removed), ...lessons], result: rows };
  });
}

/** Brings removed transactions back, with their edits. Gives them as they are now. */
export async function restoreTransactions(services: Services, ids: readonly Id[]): Promise<Transaction[]> {
  await writeLedger(services.db, async () => {
    const view = await services.view();
    const rows = requireHidden(view, ids);
    const dropped = rows.find((row) => isDropped(view, row));
    if (dropped) throw userError("dropped_by_bank.restore", { id: dropped.id });
    const restored = isAmong(removedRows.transactionId, idsOf(rows));
    return { statements: [services.db.delete(removedRows).where(restored)], result: undefined };
  });
  return requireTransactions(await services.view(), ids);
}

/** Moves the decisions on a removed or dropped row to another, which keeps any category or split of its own. */
export async function moveEdits(services: Services, from: Id, to: Id): Promise<Transaction> {
  await writeLedger(services.db, async () => {
    const view = await services.view();
    const [source] = requireHidden(view, [from]) as [Transaction];
    const target = requireTransaction(view, to);
    if (Math.sign(source.amountMinor) !== Math.sign(target.amountMinor)) {
      throw userError("bad_arguments.edits_direction", { from, to });
    }
    return { statements: await carryDecisions(services.db, new Map([[source.id, target.id]])), result: undefined };
  });
  return requireTransaction(await services.view(), to);
}

/** The hidden transactions with some ids, each once. */
export function requireHidden(view: HouseholdView, ids: readonly Id[]): Transaction[] {
  const byId = new Map(hiddenTransactions(view).map((row) => [String(row.id), row]));
  return [...new Set(ids.map(String))].map((id) => {
    const row = byId.get(id);
    if (row) return row;
    throw userError("not_removed.transaction", { id });
  });
}
