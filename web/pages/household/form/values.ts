/** A record's fields, as plain data. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(data: unknown, keys: readonly string[]): unknown {
  return keys.reduce((value, key) => (isFields(value) ? value[key] : undefined), data);
}

export function withValueAt(data: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  return { ...(isFields(data) && data), [key]: withValueAt(valueAt(data, [key]), rest, value) };
}

/** A value without its blank parts, or undefined if that leaves nothing. */
export function filledIn(value: unknown): unknown {
  if (typeof value === "string") return value.trim() === "" ? undefined : value;
  if (typeof value !== "object" || value === null) return value ?? undefined;
  const entries = Object.entries(value)
    .map(([key, part]) => [key, filledIn(part)])
    .filter(([, part]) => part !== undefined);
  if (entries.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

/** The keys of a path, without list positions: `rate_changes[0].from` gives `rate_changes` and `from`. */
export function keysOf(path: string): string[] {
  return path
    .replace(/\[[^\]]*\]/g, "")
    .split(".")
    .filter(Boolean);
}
