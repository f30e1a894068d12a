import { or } from "drizzle-orm";
import { isAmong } from "../../home/database/columns.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { decisions, transferDecisions } from "../../home/database/decision-tables.ts";
import type { HeldRow } from "./held-rows.ts";
import type { Export } from "./import-record.ts";
import { lateTwins, orphansOf } from "./matching/heirs.ts";
import type { RowFacts } from "./row-facts.ts";

type Decision = typeof decisions.$inferSelect;

/** Statements that move the user's decisions from some rows to those that take their place. */
export async function carryDecisions(db: Database, survivorOf: ReadonlyMap<number, number>): Promise<SqlStatement[]> {
  const doomed = [...survivorOf.keys()];
  if (doomed.length === 0) return [];
  const isTheirLink = hasLegAmong(doomed);
  const [decided, links] = await db.batch([
    db
      .select()
      .from(decisions)
      .where(isAmong(decisions.transactionId, [...doomed, ...survivorOf.values()])),
    db.select().from(transferDecisions).where(isTheirLink),
  ]);
  const byRow = new Map(decided.map((decision) => [decision.transactionId, decision]));
  const carried = decided.flatMap((decision) => {
    const transactionId = survivorOf.get(decision.transactionId);
    if (transactionId === undefined) return [];
    const joined = { ...join(byRow.get(transactionId), decision), transactionId };
    return db.insert(decisions).values(joined).onConflictDoUpdate({ target: decisions.transactionId, set: joined });
  });
  const relinked = links.map(({ outId, inId, linked }) =>
    db
      .insert(transferDecisions)
      .values({ outId: survivorOf.get(outId) ?? outId, inId: survivorOf.get(inId) ?? inId, linked })
      .onConflictDoNothing(),
  );
  return [
    db.delete(decisions).where(isAmong(decisions.transactionId, doomed)),
    db.delete(transferDecisions).where(isTheirLink),
    ...carried,
    ...relinked,
  ];
}

/** Statements that move edits from pending rows that an export drops to the booked twins that are stored already. */
export function carryToLateTwins(
  db: Database,
  source: Export,
  held: readonly HeldRow[],
  matches: ReadonlyMap<RowFacts, HeldRow>,
): Promise<SqlStatement[]> {
  const orphans = orphansOf(source, held, matches.values());
  // A row that was once pending itself has had its twin.
  const booked =
    orphans.length > 0 ? held.filter(({ sightings }) => sightings.every(({ facts }) => !facts.pending)) : [];
  const idOf = new Map(booked.filter(({ facts }) => !facts.pending).map(({ id, facts }) => [facts, id]));
  const twins = lateTwins(source, orphans, [...idOf.keys()]);
  return carryDecisions(db, new Map([...twins].map(([facts, { id }]) => [id, idOf.get(facts) as number])));
}

/** The condition that a decision about a transfer names one of some rows. */
export function hasLegAmong(ids: readonly number[]) {
  return or(isAmong(transferDecisions.outId, ids), isAmong(transferDecisions.inId, ids));
}

// Tags and notes add up. A row has one category or split, and there the surviving row's own stands.
function join(kept: Decision | undefined, other: Decision): Decision {
  if (!kept) return other;
  const tags = [...new Set([...(kept.tags ?? []), ...(other.tags ?? [])])];
  const notes = [...new Set([kept.note, other.note].filter(Boolean))];
  return {
    ...(kept.category || kept.parts ? kept : other),
    tags: tags.length > 0 ? tags : null,
    member: kept.member ?? other.member,
    note: notes.join(" / ") || null,
  };
}
