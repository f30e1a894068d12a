import { gt, sql } from "drizzle-orm";
import { columnValues, selectColumns } from "../../home/database/columns.ts";
import type { Database } from "../../home/database/database.ts";
import { ledgerState, transactions } from "../../home/database/ledger-tables.ts";

export type LedgerRow = typeof transactions.$inferSelect;

/** Every stored transaction in the order of their ids, and the ledger's count of rewrites when they were read. */
export interface StoredRows {
  rewrites: number;
  rows: readonly LedgerRow[];
}

/** The stored rows before the first read. */
export const NO_ROWS: StoredRows = { rewrites: 0, rows: [] };

/** A query for the transactions that a reader lacks: the newer ones, or all if any has been rewritten since. */
export function selectMissingRows(db: Database, held: StoredRows) {
  const lastId = held.rows.at(-1)?.id ?? 0;
  const lastValidId = sql`coalesce((select ${lastId} from ${ledgerState} where rewrites = ${held.rewrites}), 0)`;
  return selectColumns(db, transactions, gt(transactions.id, lastValidId));
}

/** The rows held, brought up to date by the result of `selectMissingRows` and the `rewrites` of the same batch. */
export function withMissingRows(held: StoredRows, rewrites: number, result: Record<string, string>[]): StoredRows {
  const found = transactionsFromColumns(result);
  return { rewrites, rows: rewrites === held.rewrites ? held.rows.concat(found) : found };
}

/** `rowsFromColumns` for the one table that is large. V8 builds a literal five times faster than field by field. */
export function transactionsFromColumns(result: Record<string, string>[]): LedgerRow[] {
  const columns = columnValues(transactions, result);
  const { accountId, date, otherDate, amountMinor, currency, description, pending } = columns;
  const { counterparty, counterpartyAccount, reference, mcc, bankCategory, bankType, spender, security } = columns;
  return columns.id.map((id, at) => ({
    id,
    accountId: accountId[at] as number,
    date: date[at] as string,
    otherDate: otherDate[at] ?? null,
    amountMinor: amountMinor[at] as number,
    currency: currency[at] as string,
    description: description[at] as string,
    counterparty: counterparty[at] ?? null,
    counterpartyAccount: counterpartyAccount[at] ?? null,
    reference: reference[at] ?? null,
    mcc: mcc[at] ?? null,
    bankCategory: bankCategory[at] ?? null,
    bankType: bankType[at] ?? null,
    spender: spender[at] ?? null,
    security: security[at] ?? null,
    pending: Boolean(pending[at]),
  }));
}
