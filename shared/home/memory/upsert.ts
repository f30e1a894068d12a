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
