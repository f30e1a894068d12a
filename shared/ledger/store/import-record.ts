import { eq } from "drizzle-orm";
import { compareText, sumBy } from "../../base/collections/group.ts";
import { spanOf } from "../../base/dates/periods.ts";
import type { StatementRow } from "../../base/money/statement.ts";
import type { Database } from "../../home/database/database.ts";
import { imports, type StatementSummary } from "../../home/database/ledger-tables.ts";

/** One statement of one file, as the ledger remembers it. */
export type ImportRecord = typeof imports.$inferSelect;

/** What matching needs to know of the export that a row comes from. */
export type Export = Pick<ImportRecord, "id" | "format" | "summary"> &
  Partial<Pick<ImportRecord, "from" | "to" | "details">>;

/** A query for an account's imports, oldest first. */
export function selectImports(db: Database, accountId: number) {
  return db.select().from(imports).where(eq(imports.accountId, accountId)).orderBy(imports.id);
}

/** The count, sum and dates of a statement's rows. */
export function summarise(rows: readonly Pick<StatementRow, "date" | "amountMinor" | "pending">[]): StatementSummary {
  const booked = rows.filter((row) => !row.pending);
  const span = spanOf(booked.map((row) => row.date));
  return {
    read: booked.length,
    sumMinor: sumBy(booked, (row) => row.amountMinor),
    first: span?.from ?? null,
    last: span?.to ?? null,
    pending: rows.length - booked.length,
    until: spanOf(rows.map((row) => row.date))?.to ?? null,
  };
}

/** Positive if the bank made `a` after `b`. Only their rows tell: files are imported in any order. */
export function compareAge({ summary: a }: Export, { summary: b }: Export): number {
  const byBooked = a.last && b.last ? compareText(a.last, b.last) : 0;
  return byBooked || compareText(a.until ?? "", b.until ?? "");
}

/** Ids as runs of consecutive ones. */
export function runsOf(ids: Iterable<number>): ImportRecord["rowIds"] {
  const runs: ImportRecord["rowIds"] = [];
  for (const id of new Float64Array([...ids]).sort()) {
    const run = runs.at(-1);
    if (run && id <= run[1] + 1) run[1] = id;
    else runs.push([id, id]);
  }
  return runs;
}

/** The ids of the transactions that an import shows. */
export function* idsShownBy({ rowIds }: ImportRecord): Generator<number> {
  for (const [first, last] of rowIds) {
    for (let id = first; id <= last; id++) yield id;
  }
}

/** Whether an import shows a transaction. */
export function shows({ rowIds }: ImportRecord, id: number): boolean {
  return rowIds.some(([first, last]) => first <= id && id <= last);
}

/** An account's number, bank, holder and reading choices, as its imports give them. `records` are oldest first. */
export function learnedFrom(records: readonly ImportRecord[]) {
  const said = records.map(({ details }) => details.account).reverse();
  const choices = Object.assign({}, ...records.map(({ details }) => details.choices));
  // An IBAN says more than the last digits that another format gives.
  const [number] = said.flatMap((account) => account.number ?? []).sort((a, b) => b.length - a.length);
  // Digits that change from one download to the next were not the account's.
  const [likely = null, other] = new Set(said.flatMap((account) => account.likelyNumber ?? []));
  return {
    number: number ?? (other ? null : likely),
    bank: said.find(({ bank }) => bank)?.bank ?? null,
    holder: said.findLast(({ holder }) => holder)?.holder ?? null,
    readChoices: Object.keys(choices).length > 0 ? choices : null,
  };
}

/** Whether an account's type is still inferred from its files: it was never chosen, and every import has weights. */
export function isStillWeighed(
  { typeIsChosen }: { typeIsChosen: boolean | null },
  records: readonly ImportRecord[],
): boolean {
  return typeIsChosen === false && records.every(({ details }) => details.besideRows);
}
