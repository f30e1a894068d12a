import { UserError } from "../../base/errors/user-error.ts";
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

const PLACES = { liability: "liabilities", contract: "contracts", asset: "assets" } as const;

/** The item that the owner names, or the start of a new one. */
export function findTarget(memory: Memory, { type: typed, id, create, kind }: TargetChoice): Target {
  if (!Object.hasOwn(PLACES, typed)) {
    throw new UserError("bad_arguments", `"${typed}" cannot be extracted into. Use liability, contract or asset.`);
  }
  const type = typed as TargetType;
  const items: Record<string, unknown>[] = memory[PLACES[type]];
  const item = items.find((candidate) => candidate.id === id);
  const isAsset = type === "asset";
  const file = isAsset ? "assets.yaml" : String(item?.file ?? `${PLACES[type]}/${id}.yaml`);
  const place = { type, file, prefix: isAsset ? `assets[${id}].` : "" };

  const problem = memory.problems.find((candidate) => candidate.file === file);
  if (problem) throw new UserError("broken_file", `${describeProblem(problem)} Mend the file first.`);
  if (kind && !create) throw new UserError("bad_arguments", "--target-kind is for a new item. Add --create.");
  if (item && !create) return { ...place, item };
  if (!create) {
    const ids = items.map((other) => other.id).join(", ") || "none";
    throw new UserError(`unknown_${type}`, `There is no ${type} "${id}". The memory has: ${ids}. --create makes one.`);
  }
  if (item || (!isAsset && memory.files[file])) {
    throw new UserError("already_exists", `${file} already holds that ${type}. Leave out --create, or use another id.`);
  }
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
  const fault =
    issue.code === "invalid_value"
      ? `A new ${type} needs --target-kind, one of: ${issue.values.join(", ")}.`
      : `"${id}" cannot be an id. ${issue.message}.`;
  throw new UserError("bad_arguments", fault);
}
