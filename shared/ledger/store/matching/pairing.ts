import { memoize } from "../../../base/collections/memoize.ts";
import { dayNumber } from "../../../base/dates/dates.ts";
import type { HeldRow, Sighting } from "../held-rows.ts";
import type { Export } from "../import-record.ts";
import type { RowFacts } from "../row-facts.ts";

/** A row of the export being matched. */
export interface Incoming extends Sighting {
  day: number;
}

/** One version of a row that the ledger holds. */
export interface Candidate extends Incoming {
  row: HeldRow;
}

/** One round of matching. */
export interface Round {
  /** Rows pair only under equal keys; null leaves a row out. */
  keyOf(side: Incoming | Candidate): string | number | null;
  /** The least and the most days by which the incoming row may follow the held one. */
  gap: [number, number];
  /** How good a pair is, or 0 to refuse it. Of equal pairs, the oldest held row is taken. */
  score(incoming: Incoming, candidate: Candidate): number;
}

// Keeps the work linear when thousands of rows share a day and an amount.
const MOST_RIVALS = 64;

/** A one-to-one matching of an export's rows with held rows, built in rounds from the surest rule to the loosest. */
export class Pairing {
  readonly matches = new Map<RowFacts, HeldRow>();
  readonly incoming: readonly Incoming[];
  readonly candidates: readonly Candidate[];
  readonly #taken = new Set<HeldRow>();

  constructor(source: Export, rows: readonly RowFacts[], held: readonly HeldRow[]) {
    const dayOf = memoize(dayNumber);
    // Booked rows choose first: a pending row must not take a held row whose booked version is in the same export.
    this.incoming = rows
      .map((facts) => ({ source, facts, day: dayOf(facts.date) }))
      .sort((a, b) => Number(a.facts.pending) - Number(b.facts.pending) || a.day - b.day);
    this.candidates = held.flatMap((row) =>
      row.sightings.map(({ source, facts }) => ({ source, facts, day: dayOf(facts.date), row })),
    );
  }

  /** Pairs the rows that are still free, oldest first. */
  run({ keyOf, gap: [least, most], score }: Round): void {
    const free = this.candidates.filter(({ row }) => !this.#taken.has(row));
    const find = indexByDay(free.reverse(), keyOf);
    for (const incoming of this.incoming) {
      const key = this.matches.has(incoming.facts) ? null : keyOf(incoming);
      if (key === null) continue;
      let best: { row: HeldRow; score: number } | undefined;
      for (let day = incoming.day - most; day <= incoming.day - least; day++) {
        for (const candidate of this.#freeAmong(find(day, key))) {
          const value = candidate.facts.currency === incoming.facts.currency ? score(incoming, candidate) : 0;
          if (value > (best?.score ?? 0)) best = { row: candidate.row, score: value };
        }
      }
      if (!best) continue;
      this.matches.set(incoming.facts, best.row);
      this.#taken.add(best.row);
    }
  }

  // The list is newest first, so that taken rows come off its cheap end.
  #freeAmong(list: Candidate[]): Candidate[] {
    if (list.length === 0) return list;
    const tail = list.splice(-MOST_RIVALS).filter(({ row }) => !this.#taken.has(row));
    list.push(...tail);
    return tail.length === 0 ? this.#freeAmong(list) : tail.reverse();
  }
}

/** A look-up of rows by day and key. */
export function indexByDay<Side extends Incoming>(sides: readonly Side[], keyOf: Round["keyOf"]) {
  const days = new Map<number, Map<string | number, Side[]>>();
  for (const side of sides) {
    const key = keyOf(side);
    if (key === null) continue;
    const lists = days.get(side.day) ?? new Map<string | number, Side[]>();
    const list = lists.get(key) ?? [];
    list.push(side);
    days.set(side.day, lists.set(key, list));
  }
  const none: Side[] = [];
  return (day: number, key: string | number) => days.get(day)?.get(key) ?? none;
}
