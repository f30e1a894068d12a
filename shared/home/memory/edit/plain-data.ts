import { UserError } from "../../../base/errors/user-error.ts";
import type { Operation } from "../change.ts";
import { formatPath, idOf, indexOfItem, isMapping, type Place, parsePath, type Step, valueAt } from "../paths.ts";
import { nearestName } from "../schema-fields.ts";
import { MAX_DEPTH } from "../yaml-text.ts";

export type PathOperation = Extract<Operation, { path: string }>;

/** What an operation makes of plain data, which it leaves as it is, and the place that it names. */
export function applyToData(data: unknown, operation: PathOperation): { data: unknown; place: Place } {
  const steps = parsePath(operation.path);
  if (steps.length > MAX_DEPTH / 2) throw new UserError("bad_path", "That path is too deep.");
  const place = placeOf(data, steps);
  if (operation.op === "move_up") return { data: movedUp(data, steps, place), place };
  const old = valueAt(data, steps);
  return { data: withValue(data, place, newValue(old, operation)), place };
}

/** A value as JSON would carry it. */
function asPlainData(value: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH / 2) throw new UserError("bad_value", "That value is nested too deeply.");
  if (Array.isArray(value)) return value.map((item) => asPlainData(item, depth + 1));
  if (isMapping(value)) {
    const given = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(given.map(([key, field]) => [key, asPlainData(field, depth + 1)]));
  }
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  throw new UserError("bad_value", "Give a value: text, a number, true, false, null, a list or a group of fields.");
}

function movedUp(data: unknown, steps: Step[], place: Place): unknown {
  const index = place.at(-1);
  if (typeof index !== "number" || index === 0) throw new UserError("bad_path", "Name an item with another above it.");
  const list = valueAt(data, steps.slice(0, -1)) as unknown[];
  return withValue(data, place.slice(0, -1), list.toSpliced(index - 1, 2, list[index], list[index - 1]));
}

// Undefined takes the old value away.
function newValue(old: unknown, operation: PathOperation): unknown {
  const { op, path } = operation;
  if (op === "set") return asPlainData(operation.value);
  if (op === "append") {
    if (old == null || Array.isArray(old)) return [...(old ?? []), asPlainData(operation.value)];
    throw new UserError("bad_path", `${path || "The file"} is not a list. Use set to change it.`);
  }
  if (old === undefined) throw new UserError("missing_path", `There is no ${path}.`);
  if (path === "") throw new UserError("bad_path", "Name the field or the item to take out.");
  if (path.endsWith("]") === (op === "remove")) return undefined;
  throw new UserError(
    "bad_path",
    op === "remove"
      ? `${path} is a field. Use unset to take it out.`
      : `${path} is an item. Use remove to take it out.`,
  );
}

function placeOf(data: unknown, steps: Step[]): Place {
  return steps.map((step, depth) => {
    const parent = valueAt(data, steps.slice(0, depth));
    const where = formatPath(steps.slice(0, depth)) || "The file";
    if ("item" in step) return positionOf(Array.isArray(parent) ? parent : [], step.item, where);
    if (parent == null || isMapping(parent)) return step.key;
    const reason = Array.isArray(parent)
      ? `is a list. Name an item in brackets, as in ${where}[${idOf(parent[0]) ?? 0}]`
      : `holds a single value, so it has no ${step.key}. Unset it first`;
    throw new UserError("missing_path", `${where} ${reason}.`);
  });
}

function positionOf(list: unknown[], item: string, where: string): number {
  const index = indexOfItem(list, item);
  if (index >= 0) return index;
  const ids = list.flatMap((other) => idOf(other) ?? []);
  const near = nearestName(item, ids);
  throw new UserError("missing_path", `There is no ${where}[${item}].${near ? ` Did you mean ${near}?` : ""}`);
}

function withValue(data: unknown, [part, ...rest]: Place, value: unknown): unknown {
  if (part === undefined) return value;
  const removing = rest.length === 0 && value === undefined;
  if (typeof part === "number") {
    const list = data as unknown[];
    return removing ? list.toSpliced(part, 1) : list.with(part, withValue(list[part], rest, value));
  }
  const fields = new Map(Object.entries(data ?? {}));
  if (removing) fields.delete(part);
  else fields.set(part, withValue(fields.get(part), rest, value));
  return Object.fromEntries(fields);
}
