/** The most characters of JSON that a model gets from one call. */
export const OUTPUT_LIMIT = 24_000;

interface List {
  path: string;
  items: unknown[];
  size: number;
}

/** Halves the result's longest list until it fits, in place, and declares each cut in `truncated_lists`. */
export function capOutput(result: Record<string, unknown>): void {
  const cuts = new Map<string, { path: string; shown: number; total: number }>();
  while (JSON.stringify(result).length > OUTPUT_LIMIT) {
    const [longest] = listsIn({ ...result, truncated_lists: [] }, "").sort((a, b) => b.size - a.size);
    if (!longest) throw new Error("The result is too long and has no list left to shorten.");
    const { path, items } = longest;
    const total = cuts.get(path)?.total ?? items.length;
    items.length = Math.floor(items.length / 2);
    cuts.set(path, { path, shown: items.length, total });
    result.truncated_lists = [...cuts.values()];
  }
}

function listsIn(value: unknown, path: string): List[] {
  if (typeof value !== "object" || value === null) return [];
  if (!Array.isArray(value))
    return Object.entries(value).flatMap(([key, child]) => listsIn(child, path ? `${path}.${key}` : key));
  const inner = value.flatMap((item, index) => listsIn(item, `${path}[${index}]`));
  // A list of one is cut only when nothing inside it can be.
  const canBeCut = value.length > 1 || (value.length === 1 && inner.length === 0);
  return canBeCut ? [{ path, items: value, size: JSON.stringify(value).length }, ...inner] : inner;
}
