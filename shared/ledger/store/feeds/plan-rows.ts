import { insertMany, isAmong } from "../../../home/database/columns.ts";
import type { Database, SqlStatement } from "../../../home/database/database.ts";
import { transactions } from "../../../home/database/ledger-tables.ts";
import { carryDecisions } from "../carry-decisions.ts";
import { type HeldRow, saveSightings } from "../held-rows.ts";
import type { Export } from "../import-record.ts";
import type { FreeIds } from "../import-statements.ts";
import { lateTwins } from "../matching/heirs.ts";
import { factsOf, type RowFacts, sameFacts } from "../row-facts.ts";
import { isEarlierLink, missedRows } from "./earlier-links.ts";
import type { Feed } from "./feed.ts";
import { type Arrival, followRows } from "./follow-rows.ts";
import { joinImports } from "./join-imports.ts";
import { withoutPendingTwins } from "./pending-twins.ts";

/** What a sync did to an account's rows. */
export interface RowCounts {
  added: number;
  /** Changed by the bank, or booked after being pending. */
  changed: number;
  removed: number;
  /** New to the link, but there already from a file or another link. */
  duplicates: number;
}

/** Whether a row is one that a bank took back. Pending and shown by no import, it is hidden with the user's edits. */
export function isWithdrawn({ facts, sightings }: HeldRow): boolean {
  return facts.pending && sightings.length === 0;
}

/** What a feed would write to an account's rows. */
interface RowPlan {
  statements: SqlStatement[];
  /** The rows, by id, that its import then shows. */
  shown: Map<number, RowFacts>;
  /** The rows that earlier links must no longer show. */
  outdated: Set<number>;
  counts: RowCounts;
}

/** Plans how an account's rows follow a feed. */
export async function planRows(
  db: Database,
  feed: Feed,
  source: Export,
  { accountId, held, ids }: { accountId: number; held: readonly HeldRow[]; ids: FreeIds },
): Promise<RowPlan> {
  const stored = new Map(held.map((row) => [row.id, row]));
  const alone = (id: number, facts: RowFacts): HeldRow => ({
    ...stored.get(id),
    id,
    facts,
    sightings: [{ source, facts }],
  });
  const earlier = held.flatMap(({ id, sightings }) =>
    sightings.filter((each) => each.source.id === source.id).map(({ facts }) => alone(id, facts)),
  );
  const withdrawn = held.filter(isWithdrawn).map(({ id, facts }) => alone(id, facts));
  const rows = withoutPendingTwins(feed).map(
    (row): Arrival => ({ ...factsOf({ ...row, line: 0 }), replaces: row.replaces }),
  );
  const { same, gone } = followRows(feed, source, rows, earlier, withdrawn);

  const before = new Map(earlier.map(({ id, facts }) => [id, facts]));
  // What an earlier link said of a row is out of date once the bank changes the row or takes it back.
  const corrected = [...same].filter(([facts, { id }]) => before.has(id) && differs(before.get(id), facts));
  const outdated = new Set([...gone.map(({ id }) => id), ...corrected.map(([, { id }]) => id)]);
  const othersOf = (id: number) =>
    (stored.get(id)?.sightings ?? []).filter(
      (each) => each.source.id !== source.id && !(outdated.has(id) && isEarlierLink(each.source, source)),
    );
  const shown = new Map(before);
  for (const { id } of gone) shown.delete(id);
  for (const [facts, { id }] of same) shown.set(id, facts);

  // A row that has changed may now be recognised as one that a file brought in the meantime.
  const isLoose = (row: RowFacts, id = same.get(row)?.id) =>
    id === undefined || (othersOf(id).length === 0 && differs(before.get(id), row));
  const loose = new Set<RowFacts>(rows.filter((row) => isLoose(row)));
  const settled = [...shown.values()].filter((row) => !loose.has(row));
  const others = held.map((row) => ({ ...row, sightings: othersOf(row.id) })).filter((row) => row.sightings.length > 0);
  const joined = joinImports(source, [...loose], settled, others, ({ id }) => !shown.has(id));
  const merged = new Map<number, number>();
  for (const [facts, { id }] of joined) {
    const own = same.get(facts);
    if (own) merged.set(own.id, id);
    shown.delete(own?.id ?? 0);
    shown.set(id, facts);
  }

  // Rows that changed or went between two links are followed as if this one had shown them.
  const missed = missedRows(feed, source, held, shown);
  if (missed.size > 0) {
    const adopt = (row: HeldRow) => ({ ...row, sightings: [...row.sightings, { source, facts: row.facts }] });
    const adopted = held.map((row) => (missed.has(row) ? adopt(row) : row));
    return planRows(db, feed, source, { accountId, ids, held: adopted });
  }

  const fresh = rows
    .filter((row) => !same.has(row) && !joined.has(row))
    .map((row) => ({ ...factsOf(row), id: ids.transaction++, accountId }));
  const revised = [...shown].filter(([id, facts]) => !before.has(id) || !sameFacts(before.get(id) as RowFacts, facts));
  const lost = gone.filter(({ id }) => !shown.has(id));
  const vanished = lost.filter(({ id }) => othersOf(id).length === 0);
  const booked = [...same.keys()].filter((row) => !row.pending && !joined.has(row));
  const heirs = [...lateTwins(source, vanished, booked)].map(([row, { id }]) => [id, same.get(row)?.id ?? id] as const);

  const resighted = (id: number, own: RowFacts[]): HeldRow => ({
    ...(stored.get(id) as HeldRow),
    sightings: [...othersOf(id), ...own.map((facts) => ({ source, facts }))],
  });
  const statements = [
    ...(await carryDecisions(db, new Map([...merged, ...heirs]))),
    db.delete(transactions).where(isAmong(transactions.id, [...merged.keys()])),
    ...saveSightings(db, accountId, [
      ...revised.map(([id, facts]) => resighted(id, [facts])),
      ...lost.map(({ id, facts }) => resighted(id, othersOf(id).length > 0 ? [] : [{ ...facts, pending: true }])),
    ]),
    ...insertMany(db, transactions, fresh),
  ];
  const followed = [...same].filter(([facts, { id }]) => differs(before.get(id), facts));
  const revived = followed.filter(([, { id }]) => !before.has(id)).length;
  // A hidden row that comes back as another import's adds nothing.
  const known = [...merged.keys()].filter((id) => !before.has(id)).length;
  const counts: RowCounts = {
    added: fresh.length + revived - known,
    changed: followed.length - revived,
    removed: vanished.length,
    duplicates: joined.size - merged.size + known,
  };
  for (const row of fresh) shown.set(row.id, row);
  return { statements, shown, outdated, counts };
}

// A new id alone is no news.
function differs(before: RowFacts | undefined, now: RowFacts): boolean {
  return !before || !sameFacts({ ...before, reference: now.reference }, now);
}
