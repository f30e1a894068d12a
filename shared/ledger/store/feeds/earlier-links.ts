import { eq } from "drizzle-orm";
import type { Database, SqlStatement } from "../../../home/database/database.ts";
import { imports } from "../../../home/database/ledger-tables.ts";
import type { HeldRow } from "../held-rows.ts";
import { type Export, type ImportRecord, idsShownBy, runsOf } from "../import-record.ts";
import type { Feed } from "./feed.ts";
import { readSilence } from "./follow-rows.ts";

// A new link, or new ids after a consent, begin a new import. What the account's earlier ones say must not outlast
// what the bank says now.

const SHARED_PER_MISSED = 2;

/** Whether an import was built by a link before `source` began. */
export function isEarlierLink({ id, details }: Export, source: Export): boolean {
  return Boolean(details?.linked) && id < source.id;
}

/**
 * The booked rows that only earlier links to the same service have shown, and that a feed should show but does not.
 * None unless it shows most of their rows: a card that replaces another has none of the old one's.
 */
export function missedRows(
  feed: Feed,
  source: Export,
  held: readonly HeldRow[],
  shown: ReadonlyMap<number, unknown>,
): Set<HeldRow> {
  if (feed.extent.kind !== "window") return new Set();
  const isForerunner = (other: Export) => isEarlierLink(other, source) && other.format === source.format;
  const theirs = held.filter(
    ({ facts, sightings }) => !facts.pending && sightings.some((each) => isForerunner(each.source)),
  );
  const { isGone } = readSilence(feed, feed.rows);
  const missed = theirs.filter(
    ({ id, facts, sightings }) =>
      !shown.has(id) && isGone(facts) && sightings.every((each) => isForerunner(each.source)),
  );
  const shared = theirs.filter(({ id }) => shown.has(id));
  return new Set(shared.length >= SHARED_PER_MISSED * missed.length ? missed : []);
}

/** Whether an import may hold an available balance, overdraft included, that was stored for want of a booked one. */
export function mayHoldOverdraft({ details }: ImportRecord, { balance, standing }: Feed): boolean {
  return !details.standing && !balance && standing?.availableMinor !== undefined;
}

/** Statements that take the `outdated` rows, and a balance that may include an overdraft, out of earlier links' imports. */
export function overrule(
  db: Database,
  earlier: readonly ImportRecord[],
  feed: Feed,
  source: Export,
  outdated: ReadonlySet<number>,
): SqlStatement[] {
  return earlier.flatMap((record) => {
    const losesBalance = record.details.balance && record.format === source.format && mayHoldOverdraft(record, feed);
    if (!isEarlierLink(record, source) || (outdated.size === 0 && !losesBalance)) return [];
    const rowIds = runsOf([...idsShownBy(record)].filter((id) => !outdated.has(id)));
    const details = losesBalance ? { ...record.details, balance: undefined } : record.details;
    return db.update(imports).set({ rowIds, details }).where(eq(imports.id, record.id));
  });
}
