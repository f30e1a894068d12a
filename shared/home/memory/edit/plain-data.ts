import { userError } from "../../../base/errors/user-error.ts";
import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import type { Operation } from "../change.ts";
import { formatPath, idOf, indexOfItem, isMapping, type Place, parsePath, type Step, valueAt } from "../paths.ts";
import { didYouMean, nearestName } from "../schema-fields.ts";
import { MAX_DEPTH } from "../yaml-text.ts";

export type PathOperation = Extract<Operation, { path: string }>;

/** A copy of some plain data with an operation applied, and the place that the operation's path leads to. */
export function applyToData(data: unknown, operation: PathOperation): { data: unknown; place: Place } {
  const steps = parsePath(operation.path);
  if (steps.length > MAX_DEPTH / 2) throw userError("bad_path.too_deep");
  const place = placeOf(data, steps);
  if (operation.op === "move_up") return { data: movedUp(data, steps, place), place };
  const old = valueAt(data, steps);
  return { data: withValue(data, place, newValue(old, operation)), place };
}

/** A value as JSON would carry it. */
function asPlainData(value: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH / 2) throw userError("bad_value.too_deep");
  if (Array.isArray(value)) return value.map((item) => asPlainData(item, depth + 1));
  if (isMapping(value)) {
    const given = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(given.map(([key, field]) => [key, asPlainData(field, depth + 1)]));
  }
  if (value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value)) return value;
  throw userError("bad_value.not_data");
}

function movedUp(data: unknown, steps: Step[], place: Place): unknown {
  const index = place.at(-1);
  if (typeof index !== "number" || index === 0) throw userError("bad_path.first_item");
  const list = valueAt(data, steps.slice(0, -1)) as unknown[];
  return withValue(data, place.slice(0, -1), list.toSpliced(index - 1, 2, list[index], list[index - 1]));
}

// The value that an operation leaves at its path. Undefined means that it is removed.
function newValue(old: unknown, operation: PathOperation): unknown {
  const { op, path } = operation;
  if (op === "set") return asPlainData(operation.value);
  if (op === "append") {
    if (old == null || Array.isArray(old)) return [...(old ?? []), asPlainData(operation.value)];
    throw userError("bad_path.not_a_list", { where: nameOfPath(path) });
  }
  if (old === undefined) throw userError("missing_path.field", { path, guess: "" });
  if (path === "") throw userError("bad_path.empty");
  if (path.endsWith("]") === (op === "remove")) return undefined;
  throw userError("bad_path.wrong_removal", { op, path });
}

/** A path as the subject of a sentence. The empty one is the whole file. */
export function nameOfPath(path: string): Message | string {
  return path || message("memory.the_file");
}

function placeOf(data: unknown, steps: Step[]): Place {
  return steps.map((step, depth) => {
    const parent = valueAt(data, steps.slice(0, depth));
    const above = formatPath(steps.slice(0, depth));
    if ("item" in step) return positionOf(Array.isArray(parent) ? parent : [], step.item, above);
    if (parent == null || isMapping(parent)) return step.key;
    const where = nameOfPath(above);
    if (!Array.isArray(parent)) throw userError("missing_path.single_value", { where, key: step.key });
    throw userError("missing_path.list", { where, example: `${above}[${idOf(parent[0]) ?? 0}]` });
  });
}

function positionOf(list: unknown[], item: string, where: string): number {
  const index = indexOfItem(list, item);
  if (index >= 0) return index;
  const ids = list.flatMap((other) => idOf(other) ?? []);
  throw userError("missing_path.field", { path: `${where}[${item}]`, guess: didYouMean(nearestName(item, ids)) });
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
