import { and, between, eq, inArray, notInArray, or } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Period } from "../../base/dates/periods.ts";
import { insertMany, isAmong, rowsFromColumns, selectColumns, updateMany } from "../../home/database/columns.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { decisions, removedRows, transferDecisions } from "../../home/database/decision-tables.ts";
import { rowVersions, transactions } from "../../home/database/ledger-tables.ts";
import { type Export, type ImportRecord, idsShownBy, selectImports } from "./import-record.ts";
import { bestFacts, factsOf, type RowFacts, sameFacts } from "./row-facts.ts";
import { transactionsFromColumns } from "./stored-rows.ts";

/** A transaction as one export wrote it. */
export interface Sighting {
  source: Export;
  facts: RowFacts;
}

/** A stored row, with its version in each export that lists it. A row that was typed in has no sightings. */
export interface HeldRow {
  id: number;
  facts: RowFacts;
  sightings: Sighting[];
  /** Set on a pending row with edits of the user's, which its posted twin should get. */
  awaitsTwin?: boolean;
}

/** An account's imports, oldest first, and its rows: all of them, or those of a period. */
export async function loadHeldRows(
  db: Database,
  accountId: number,
  period?: Period,
): Promise<{ records: ImportRecord[]; held: HeldRow[] }> {
  const wanted = and(
    eq(transactions.accountId, accountId),
    period && between(transactions.date, period.from, period.to),
  );
  const wantedIds = db.select({ id: transactions.id }).from(transactions).where(wanted);
  const [records, rowColumns, versionColumns, editedIds] = await db.batch([
    selectImports(db, accountId),
    selectColumns(db, transactions, wanted),
    selectColumns(db, rowVersions, inArray(rowVersions.transactionId, wantedIds)),
    db
      .select({ id: transactions.id })
      .from(transactions)
      .where(and(wanted, eq(transactions.pending, true), isEditedAndKept(db))),
  ]);
  const versions = new Map(
    rowsFromColumns(rowVersions, versionColumns).map((row) => [`${row.importId} ${row.transactionId}`, row.facts]),
  );
  const held = transactionsFromColumns(rowColumns).map((row): HeldRow => ({ id: row.id, facts: row, sightings: [] }));
  const byId = new Map(held.map((row) => [row.id, row]));
  for (const { id } of editedIds) (byId.get(id) as HeldRow).awaitsTwin = true;
  for (const source of held.length > 0 ? records : []) {
    for (const id of idsShownBy(source)) {
      const row = byId.get(id);
      if (!row) continue;
      const version = versions.get(`${source.id} ${id}`);
      row.sightings.push({ source, facts: version ? factsOf(JSON.parse(version)) : row.facts });
    }
  }
  return { records, held };
}

function isEditedAndKept(db: Database) {
  const { id } = transactions;
  const links = (leg: SQLiteColumn) =>
    db.select({ leg }).from(transferDecisions).where(eq(transferDecisions.linked, true));
  return and(
    or(
      inArray(id, db.select({ id: decisions.transactionId }).from(decisions)),
      inArray(id, links(transferDecisions.outId)),
      inArray(id, links(transferDecisions.inId)),
    ),
    notInArray(id, db.select().from(removedRows)),
  );
}

/** Statements that bring rows in line with their new sightings. A row keeps its id, and so the user's edits. */
export function saveSightings(db: Database, accountId: number, rows: readonly HeldRow[]): SqlStatement[] {
  const shown = rows.map((row) => ({ ...row, best: shownFor(row) }));
  const changed = shown.flatMap(({ id, facts, best }) => (sameFacts(facts, best) ? [] : { ...best, id, accountId }));
  const versions = shown.flatMap(({ id, best, sightings }) =>
    sightings
      .filter(({ facts }) => !sameFacts(facts, best))
      .map(({ source, facts }) => ({ transactionId: id, importId: source.id, facts: JSON.stringify(factsOf(facts)) })),
  );
  return [
    db.delete(rowVersions).where(isAmong(rowVersions.transactionId, idsOf(rows))),
    ...insertMany(db, rowVersions, versions),
    ...updateMany(db, transactions, changed),
  ];
}

/** The ids of some rows. */
export function idsOf(rows: readonly { id: number }[]): number[] {
  return rows.map(({ id }) => id);
}

function shownFor({ facts, sightings }: HeldRow): RowFacts {
  const unanimous = sightings.every((sighting) => sameFacts(sighting.facts, facts));
  return unanimous ? facts : bestFacts(sightings.map((sighting) => sighting.facts));
}
