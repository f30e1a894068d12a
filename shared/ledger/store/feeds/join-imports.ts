import type { HeldRow } from "../held-rows.ts";
import type { Export } from "../import-record.ts";
import { matchRows, reachOf } from "../matching/match-rows.ts";
import type { RowFacts } from "../row-facts.ts";

/**
 * The rows of other imports that a feed's `loose` rows are. The feed's `settled` rows take part as well: a day's
 * sync is too small to show how a file words and dates the same transactions.
 */
export function joinImports(
  source: Export,
  loose: readonly RowFacts[],
  settled: readonly RowFacts[],
  others: readonly HeldRow[],
  isFree: (row: HeldRow) => boolean,
): Map<RowFacts, HeldRow> {
  const reach = reachOf(loose);
  const isNear = ({ date }: RowFacts) => reach !== null && reach.from <= date && date <= reach.to;
  const near = others.filter(({ facts }) => isNear(facts));
  if (!near.some(isFree)) return new Map();

  const matches = matchRows(source, [...settled.filter(isNear), ...loose], near);
  const pairs = loose.flatMap((row) => (matches.has(row) ? [[row, matches.get(row) as HeldRow] as const] : []));
  const joined = new Map(pairs.filter(([, held]) => isFree(held)));
  // Of identical twins, the new one may have drawn the row that the old one has.
  const taken = new Set(joined.values());
  const outbid = pairs.filter(([row]) => !joined.has(row)).map(([row]) => row);
  const left = [...matches.values()].filter((held) => isFree(held) && !taken.has(held));
  return new Map([...joined, ...matchRows(source, outbid, left)]);
}
