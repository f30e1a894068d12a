import type { Operation } from "../../home/memory/change.ts";
import { idOf, isMapping, sameData } from "../../home/memory/paths.ts";

/**
 * What a value becomes when a form that showed `shown` is saved as `typed`. Whatever the user left alone stays as it
 * is `now`, even if somebody else has changed it meanwhile.
 */
export function merged(now: unknown, shown: unknown, typed: unknown): unknown {
  if (sameData(shown ?? null, typed ?? null)) return now;
  const [old, before, after] = [now ?? {}, shown ?? {}, typed ?? {}];
  if (!isMapping(old) || !isMapping(before) || !isMapping(after)) return typed;
  const entries = Object.keys({ ...old, ...after })
    .map((key) => [key, merged(old[key], before[key], after[key])] as const)
    .filter(([, value]) => value !== undefined);
  return typed == null && entries.every(([, value]) => value === null) ? undefined : Object.fromEntries(entries);
}

/** The smallest operations that turn one value into another. `clear` is the one that empties a field. */
export function operationsBetween(
  path: string,
  before: unknown,
  after: unknown,
  clear: (path: string) => Operation,
): Operation[] {
  if (sameData(before, after)) return [];
  if (after === undefined) return [clear(path)];
  if (isMapping(before) && isMapping(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      operationsBetween(path ? `${path}.${key}` : key, before[key], after[key], clear),
    );
  }
  // A path names an item of a list by its id before its position, so positions are safe only where there are no ids.
  if (!Array.isArray(before) || !Array.isArray(after) || before.some(idOf)) return [{ op: "set", path, value: after }];

  const ops: Operation[] = [];
  const isAmong = (items: unknown[], item: unknown) => items.some((other) => sameData(other, item));
  let [old, at] = [before, 0];
  while (at < old.length) {
    const [rest, wanted] = [old.slice(at + 1), after.slice(at)];
    const isGone = wanted.length === 0 || (!isAmong(wanted, old[at]) && isAmong(rest, wanted[0]));
    if (isGone) {
      ops.push({ op: "remove", path: `${path}[${at}]` });
      old = old.toSpliced(at, 1);
    } else ops.push(...operationsBetween(`${path}[${at}]`, old[at], after[at++], clear));
  }
  return [...ops, ...after.slice(at).map((value): Operation => ({ op: "append", path, value }))];
}
