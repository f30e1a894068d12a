import { userError } from "../../base/errors/user-error.ts";

/** One step into a YAML document: a key, or a list's item by its id or its position from 0. */
export type Step = { key: string } | { item: string };

/** Where a value is in plain data, as keys and positions. */
export type Place = readonly (string | number)[];

const STEP = /\.?([^.[\]]+)|\[([^[\]]+)\]/gy;

/** The steps of a path such as `assets[savings].balance`. The empty path is the whole document. */
export function parsePath(path: string): Step[] {
  const steps = stepsIn(path);
  if (formatPath(steps) === path) return steps;
  throw userError("bad_path.malformed");
}

/** The steps of as much of a text as is a path. */
export function stepsIn(path: string): Step[] {
  return [...path.matchAll(STEP)].map(([, key, item = ""]): Step => (key === undefined ? { item } : { key }));
}

export function formatPath(steps: readonly Step[]): string {
  return steps
    .map((step, index) => ("item" in step ? `[${step.item}]` : `${index === 0 ? "" : "."}${step.key}`))
    .join("");
}

/** The position in a list of the item that a step names: by id if one has it, else by number. -1 if there is none. */
export function indexOfItem(list: readonly unknown[], item: string): number {
  const byId = list.findIndex((candidate) => idOf(candidate) === item);
  return byId < 0 && /^\d+$/.test(item) && Number(item) < list.length ? Number(item) : byId;
}

/** The value at a path of plain data, or undefined. */
export function valueAt(data: unknown, steps: readonly Step[]): unknown {
  return steps.reduce((value: unknown, step) => {
    if ("item" in step) return Array.isArray(value) ? value[indexOfItem(value, step.item)] : undefined;
    return isMapping(value) && Object.hasOwn(value, step.key) ? value[step.key] : undefined;
  }, data);
}

/** The path to a place given as keys and positions, with each item named by its id where it has one. */
export function stepsTo(data: unknown, place: readonly PropertyKey[]): Step[] {
  let value = data;
  return place.map((part): Step => {
    value = (value as Record<PropertyKey, unknown> | null | undefined)?.[part];
    return typeof part === "number" ? { item: idOf(value) ?? String(part) } : { key: String(part) };
  });
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether two pieces of plain data are equal, whatever the order of their keys. */
export function sameData(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!isMapping(a) || !isMapping(b)) return a === b || Object.is(a, b);
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameData(a[key], b[key]))
  );
}

/** An item's id, if it has one that a path can name. */
export function idOf(value: unknown): string | undefined {
  return isMapping(value) && typeof value.id === "string" && /^[^[\]]+$/.test(value.id) ? value.id : undefined;
}
