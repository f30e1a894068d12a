/** The `count` items with the lowest numbers, lowest first, as a stable sort would give them but in one pass. */
export function leastBy<Item>(items: readonly Item[], count: number, numberOf: (item: Item) => number): Item[] {
  const inOrder = (list: readonly Item[]) => list.toSorted((a, b) => numberOf(a) - numberOf(b)).slice(0, count);
  let kept: Item[] = [];
  let limit = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (numberOf(item) >= limit || kept.push(item) <= 2 * count) continue;
    kept = inOrder(kept);
    limit = Math.max(...kept.slice(-1).map(numberOf));
  }
  return inOrder(kept);
}
