import { groupBy, sumBy } from "../../base/collections/group.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { fold } from "../../base/text/words.ts";
import type { Leg } from "./leg.ts";

const LONGEST_GAP_DAYS = 45;
const LEAST_SHARE_OF_GAPS = 0.75;

/**
 * Groups one merchant's rows, given oldest first, by their real sender. At a bank whose wording we do not know, the
 * "merchant" may be no more than its words for a transfer, with the sender's name further on.
 */
export function partBySender<Row extends Leg>(rows: Row[]): Row[][] {
  const wordsIn = new Map(
    rows.map((row) => [row, new Set(fold(row.description).match(/(?<![\p{L}\d])\p{L}{3,}(?![\p{L}\d])/gu))]),
  );
  const rowsWith = new Map<string, Row[]>();
  for (const [row, words] of wordsIn)
    for (const word of words) rowsWith.get(word)?.push(row) ?? rowsWith.set(word, [row]);
  const names = new Set(
    [...rowsWith].flatMap(([word, own]) => (own.length < rows.length && comesOften(own) ? word : [])),
  );
  return [...groupBy(rows, (row) => [...(wordsIn.get(row) ?? [])].find((word) => names.has(word))).values()];
}

// A month's name comes back too, but once a year.
function comesOften(rows: readonly Leg[]): boolean {
  const gaps = rows.slice(1).map(({ date }, place) => daysBetween(rows[place]?.date ?? date, date));
  const lasts = sumBy(gaps, (gap) => gap) > 20;
  return lasts && gaps.filter((gap) => gap <= LONGEST_GAP_DAYS).length >= LEAST_SHARE_OF_GAPS * gaps.length;
}
