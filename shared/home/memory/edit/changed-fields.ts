import { formatPath, idOf, isMapping, type Step, sameData } from "../paths.ts";

/** One value that a change alters. What is absent shows as null. In Markdown, the path is `text`. */
export interface FieldChange {
  file: string;
  path: string;
  before: unknown;
  after: unknown;
}

/** The single values, and the lists of them, that differ between two states of a file's data. */
export function changedFields(file: string, before: unknown, after: unknown, steps: Step[] = []): FieldChange[] {
  if (sameData(before, after)) return [];
  const leaf = (old: unknown, value: unknown) => ({ file, path: formatPath(steps), before: old, after: value });
  const within = (old: Map<string, unknown>, fresh: Map<string, unknown>, stepOf: (name: string) => Step) =>
    [...new Set([...old.keys(), ...fresh.keys()])].flatMap((name) =>
      changedFields(file, old.get(name), fresh.get(name), [...steps, stepOf(name)]),
    );

  let changes: FieldChange[] = [];
  const [old, fresh] = [before ?? [], after ?? []];
  if (isMapping(before ?? {}) && isMapping(after ?? {})) {
    changes = within(new Map(Object.entries(old)), new Map(Object.entries(fresh)), (key) => ({ key }));
  } else if (isListOfMappings(old) && isListOfMappings(fresh)) {
    const [oldItems, newItems] = [itemsByName(old), itemsByName(fresh)];
    changes = within(oldItems, newItems, (item) => ({ item }));
    // Order decides which annotation wins, so anything but adding at the end is shown.
    const [oldOrder, newOrder] = [[...oldItems.keys()], [...newItems.keys()]];
    const kept = oldOrder.filter((name) => newItems.has(name));
    if (!sameData(kept, newOrder.slice(0, kept.length))) changes.push(leaf(oldOrder, newOrder));
  }
  return changes.length > 0 ? changes : [leaf(before ?? null, after ?? null)];
}

function isListOfMappings(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.every(isMapping);
}

function itemsByName(items: unknown[]): Map<string, unknown> {
  const byId = new Map(items.map((item, index) => [idOf(item) ?? String(index), item]));
  return byId.size === items.length ? byId : new Map(items.map((item, index) => [String(index), item]));
}
