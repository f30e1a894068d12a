import { desc, eq } from "drizzle-orm";
import { compareText } from "../../base/collections/group.ts";
import type { AccountKind, KindWeights } from "../../base/money/statement.ts";
import type { Database } from "../../home/database/database.ts";
import { transactions } from "../../home/database/ledger-tables.ts";
import { weighRows } from "../statements/kinds/row-weights.ts";
import { MOST_ROWS, type ShapeRow, shapeOf } from "../statements/kinds/shape.ts";
import { addWeights, heaviestKind, strongestWeights } from "../statements/kinds/weights.ts";
import type { ImportRecord } from "./import-record.ts";

/** The kind that an account's files and rows show together, however the rows were cut into files. */
export function weighedKind(records: readonly ImportRecord[], rows: readonly ShapeRow[]): AccountKind {
  return heaviestKind(weighAccount(records, rows));
}

/** The weight of the evidence for each type of account, from its files and its rows. */
export function weighAccount(records: readonly ImportRecord[], rows: readonly ShapeRow[]): KindWeights {
  const besideRows = strongestWeights(records.map(({ details }) => details.besideRows));
  const shape = shapeOf(rows.toSorted((a, b) => compareText(a.date, b.date)));
  return addWeights([besideRows, weighRows(shape)]);
}

/** The latest rows of an account, as many as are needed to infer its type, oldest first. */
export async function loadLatestRows(db: Database, account: number): Promise<ShapeRow[]> {
  const { id, accountId, date, amountMinor, description, bankType, mcc, counterpartyAccount, security } = transactions;
  const rows = await db
    .select({ date, amountMinor, description, bankType, mcc, counterpartyAccount, security })
    .from(transactions)
    .where(eq(accountId, account))
    .orderBy(desc(date), desc(id))
    .limit(MOST_ROWS);
  return rows.reverse();
}
