import { and, eq, inArray } from "drizzle-orm";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { transactions } from "../../home/database/ledger-tables.ts";
import { carryDecisions } from "./carry-decisions.ts";
import type { ImportRecord } from "./import-record.ts";
import { referencesInCorrections, replacementsIn } from "./withdrawn.ts";

/** Statements that move the edits of the rows that the bank replaced to their latest versions. `fresh` are not stored yet. */
export async function carryToReplacements(
  db: Database,
  records: readonly ImportRecord[],
  fresh: Parameters<typeof replacementsIn>[0],
): Promise<SqlStatement[]> {
  const references = referencesInCorrections(records);
  if (!records[0] || references.length === 0) return [];
  const { id, accountId, date, reference } = transactions;
  const stored = await db
    .select({ id, accountId, date, reference })
    .from(transactions)
    .where(and(eq(accountId, records[0].accountId), inArray(reference, references)));
  const next = replacementsIn([...stored, ...fresh], records);
  const latest = [...next.keys()].map((old) => [old, endOfChain(old, next)] as const);
  return carryDecisions(db, new Map(latest.filter(([, last]) => !next.has(last))));
}

// A correction can be corrected in turn. Ids that a bank uses again could lead round in a circle.
function endOfChain(id: number, next: ReadonlyMap<number, number>): number {
  const chain = new Set([id]);
  for (const link of chain) chain.add(next.get(link) ?? link);
  return [...chain].at(-1) as number;
}
