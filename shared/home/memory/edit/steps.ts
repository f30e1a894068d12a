import { idOf, isMapping, type Place, sameData } from "../paths.ts";

/** One of the smallest edits of a document. An insertion with no key adds an item. */
export type Edit =
  | { kind: "replace"; place: Place; value: unknown }
  | { kind: "insert"; place: Place; key?: string; value: unknown }
  | { kind: "remove"; place: Place }
  | { kind: "move_up"; place: Place };

/** The edits, in order, that turn one value into another and leave what the two share as it is written. */
export function editsBetween(before: unknown, after: unknown, place: Place = []): Edit[] {
  if (sameData(before, after)) return [];
  if (isMapping(before) && isMapping(after) && Object.keys(before).length > 0) return fieldEdits(before, after, place);
  if (Array.isArray(before) && Array.isArray(after) && before.length > 0) return itemEdits(before, after, place);
  return [{ kind: "replace", place, value: after }];
}

function fieldEdits(before: Record<string, unknown>, after: Record<string, unknown>, place: Place): Edit[] {
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  return [
    ...Object.entries(after).flatMap(([key, value]): Edit[] =>
      Object.hasOwn(before, key)
        ? editsBetween(before[key], value, [...place, key])
        : [{ kind: "insert", place, key, value }],
    ),
    ...gone.map((key): Edit => ({ kind: "remove", place: [...place, key] })),
  ];
}

// An old item is edited in place only if it is equal or has the same id, so its comments never end up beside another.
function itemEdits(before: unknown[], after: unknown[], place: Place): Edit[] {
  const changes: Edit[][] = [];
  const removals: Edit[] = [];
  for (const [index, item] of before.entries()) {
    const wanted = after[changes.length];
    const stays = sameData(item, wanted) || (idOf(item) !== undefined && idOf(item) === idOf(wanted));
    if (stays) changes.push(editsBetween(item, wanted, [...place, index]));
    else removals.push({ kind: "remove", place: [...place, index] });
  }
  if (changes.length === 0) return [{ kind: "replace", place, value: after }];
  const additions = after.slice(changes.length).map((value): Edit => ({ kind: "insert", place, value }));
  return [...changes.flat(), ...additions, ...removals.reverse()];
}
