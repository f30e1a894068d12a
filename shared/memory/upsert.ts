import { wordsOf } from "../text/words.ts";
import type { Operation } from "./change.ts";

/** The operations that add an item to a list, or change only the fields that differ. Null takes a field out. */
export function upsert(list: string, id: string, fields: Record<string, unknown>, existing?: object): Operation[] {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  if (!existing) {
    const stated = given.filter(([, value]) => value !== null);
    return [{ op: "append", path: list, value: { id, ...Object.fromEntries(stated) } }];
  }
  const before = new Map(Object.entries(existing));
  return given
    .filter(([key, value]) => (before.get(key) ?? null) !== value)
    .map(([key, value]): Operation => {
      const path = `${list}[${id}].${key}`;
      return value === null ? { op: "unset", path } : { op: "set", path, value };
    });
}

/** An id for a new item, made from its name, or from `fallback` if the name has no Latin letter. */
export function freeId(name: string, fallback: string, taken: ReadonlySet<string>): string {
  const words = wordsOf(name).filter((word) => /^[a-z0-9]+$/.test(word));
  const stem = words.join("-").slice(0, 70) || fallback;
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}
