import { groupBy } from "../../base/collections/group.ts";
import { isAmong } from "../../home/database/columns.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { removedRows } from "../../home/database/decision-tables.ts";
import { transactions } from "../../home/database/ledger-tables.ts";
import { carryDecisions } from "./carry-decisions.ts";
import { type HeldRow, saveSightings } from "./held-rows.ts";
import { type ImportRecord, idsShownBy, runsOf } from "./import-record.ts";
import { matchRows } from "./matching/match-rows.ts";

/**
 * Plans removing each of `rows` that is also among `others`, and moving the user's edits to that twin. `repointed`
 * gives an import with the twins' ids in place of the removed rows' ids.
 */
export async function joinTwins(db: Database, accountId: number, rows: HeldRow[], others: HeldRow[]) {
  const twins = findTwins(rows, others);
  const survivorOf = new Map([...twins].map(([row, twin]) => [row.id, twin.id]));
  const joined = [...twins].map(([row, twin]) => ({ ...twin, sightings: [...twin.sightings, ...row.sightings] }));
  return {
    count: twins.size,
    statements: [
      ...(await carryDecisions(db, survivorOf)),
      ...(await keepWhatCounted(db, survivorOf)),
      db.delete(transactions).where(isAmong(transactions.id, [...survivorOf.keys()])),
      ...saveSightings(db, accountId, joined),
    ],
    repointed: (record: ImportRecord): ImportRecord => ({
      ...record,
      rowIds: runsOf([...idsShownBy(record)].map((id) => survivorOf.get(id) ?? id)),
    }),
  };
}

// The user may have removed one of two copies of a purchase, so it stays removed only if both were.
async function keepWhatCounted(db: Database, survivorOf: ReadonlyMap<number, number>): Promise<SqlStatement[]> {
  const removed = new Set((await db.select().from(removedRows)).map(({ transactionId }) => transactionId));
  const counted = [...survivorOf].flatMap(([id, survivor]) => (removed.has(id) ? [] : survivor));
  return [db.delete(removedRows).where(isAmong(removedRows.transactionId, counted))];
}

// Each import of the one account is matched as if it had been made into the other.
function findTwins(rows: HeldRow[], others: HeldRow[]): Map<HeldRow, HeldRow> {
  const twins = new Map<HeldRow, HeldRow>();
  const taken = new Set<HeldRow>();
  const seen = rows.flatMap((row) => row.sightings.map((sighting) => ({ ...sighting, row })));
  for (const [source, sightings] of groupBy(seen, (sighting) => sighting.source)) {
    const open = sightings.filter(({ row }) => !twins.has(row));
    const free = others.filter((row) => !taken.has(row));
    const listed = open.map(({ facts }) => facts);
    const matches = matchRows(source, listed, free);
    for (const { row, facts } of open) {
      const twin = matches.get(facts);
      if (!twin) continue;
      twins.set(row, twin);
      taken.add(twin);
    }
  }
  return twins;
}
