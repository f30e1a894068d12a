import { userError } from "../../base/errors/user-error.ts";
import { faultOf } from "../../base/messages/issues.ts";
import type { Operation } from "../../home/memory/change.ts";
import type { Memory } from "../../home/memory/memory.ts";
import { describeProblem } from "../../home/memory/problems.ts";
import { TARGET_SCHEMAS, type TargetType } from "./fields/fields.ts";

/** The item that a document is read into. */
export interface Target {
  type: TargetType;
  file: string;
  /** What its fields' paths start with in that file. */
  prefix: string;
  item: Record<string, unknown>;
  /** Makes the item, if the memory does not have it yet. */
  creation?: Operation;
}

export interface TargetChoice {
  type: string;
  id: string;
  create?: boolean;
  kind?: string;
}

/** Where the memory lists each type of item. */
export const PLACES = { liability: "liabilities", contract: "contracts", asset: "assets" } as const;

/** The type of item that a word names. */
export function targetType(typed: string): TargetType {
  if (Object.hasOwn(PLACES, typed)) return typed as TargetType;
  throw userError("bad_arguments.extract_into", { typed });
}

/** The item that the owner names, or the start of a new one. */
export function findTarget(memory: Memory, { type: typed, id, create, kind }: TargetChoice): Target {
  const type = targetType(typed);
  const items: Record<string, unknown>[] = memory[PLACES[type]];
  const item = items.find((candidate) => candidate.id === id);
  const isAsset = type === "asset";
  const file = isAsset ? "assets.yaml" : String(item?.file ?? `${PLACES[type]}/${id}.yaml`);
  const place = { type, file, prefix: isAsset ? `assets[${id}].` : "" };

  const problem = memory.problems.find((candidate) => candidate.file === file);
  if (problem) throw userError("broken_file.memory", { problem: describeProblem(problem) });
  if (kind && !create) throw userError("bad_arguments.target_kind_alone");
  if (item && !create) return { ...place, item };
  if (!create)
    throw userError(`unknown_${type}.target`, { id, known: items.map((other) => other.id).join(", ") || "-" });
  if (item || (!isAsset && memory.files[file])) throw userError("already_exists.target", { file, type });
  const value = newItem(type, id, kind);
  return {
    ...place,
    item: value,
    creation: isAsset ? { op: "append", path: "assets", value } : { op: "create", value },
  };
}

function newItem(type: TargetType, id: string, kind: string | undefined): Record<string, unknown> {
  const item = kind === undefined ? { id } : { id, kind };
  const issue = TARGET_SCHEMAS[type].safeParse(item).error?.issues[0];
  if (!issue) return item;
  if (issue.code !== "invalid_value") throw userError("bad_arguments.target_id", { id, fault: faultOf(issue) });
  throw userError("bad_arguments.target_kind", { type, kinds: issue.values.join(", ") });
}
