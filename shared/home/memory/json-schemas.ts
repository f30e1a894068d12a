import { z } from "zod";
import { userError } from "../../base/errors/user-error.ts";
import { ITEM_FOLDERS, YAML_FILES } from "./files.ts";

/** The JSON Schema of one kind of memory file. */
export interface JsonSchemaFile {
  /** Such as `assets.schema.json`. */
  name: string;
  /** The files that it is for, such as `liabilities/*.yaml`. */
  glob: string;
  text: string;
}

/** A JSON Schema for each YAML file, in draft 7, which editors read best. */
export function jsonSchemas(): JsonSchemaFile[] {
  const folders = Object.entries(ITEM_FOLDERS).map(([folder, schema]) => [`${folder}/*.yaml`, schema] as const);
  return [...Object.entries(YAML_FILES), ...folders].map(([glob, schema]) => {
    const json = { title: `Household Coach: ${glob}`, ...z.toJSONSchema(schema, { target: "draft-7", io: "input" }) };
    return { name: `${stemOf(glob)}.schema.json`, glob, text: `${JSON.stringify(json, null, 2)}\n` };
  });
}

/** The schema for `assets`, `assets.yaml` or `liabilities/car.yaml`. */
export function jsonSchemaFor(file: string): JsonSchemaFile {
  const all = jsonSchemas();
  const found = all.find(({ glob }) => stemOf(glob) === stemOf(file));
  if (found && !file.endsWith(".md")) return found;
  const choices = all.map(({ glob }) => stemOf(glob)).join(", ");
  throw userError("no_schema.file", { file, choices });
}

function stemOf(path: string): string {
  return path.split(/[./\\]/)[0] ?? "";
}
