import { z } from "zod";
import { UserError } from "../../../base/errors/user-error.ts";
import { schemaOf } from "../files.ts";
import { parsePath } from "../paths.ts";
import type { MemoryProblem } from "../problems.ts";
import { InvalidChange } from "../validate.ts";

// The memory's own errors quote ids, values and file names. A model gets these instead, which quote nothing.
const CAUSES: Record<string, string> = {
  not_editable: "That is not a memory file. The description of this tool lists them.",
  unreadable_file: "That file has a fault that the household must mend first.",
  file_exists: "That file exists already. Change it with set.",
  missing_path: "There is no such file, item or field. Name items by the pseudonyms of memory_context.",
  bad_path: "A path is malformed. Write it like assets[asset-1].balance.",
  bad_operation:
    "An operation does not suit the file or the place: text is for Markdown files, append and remove for lists.",
  unknown_field: "A field is not one that the file has.",
};

// These are worded for a model already.
const ABOUT_PSEUDONYMS = new Set(["unknown_pseudonym", "unknown_member", "unknown_account"]);

/** Why a model's change to a file was refused, with nothing in it of the memory or of what the model sent. */
export function refusalForModel(error: UserError, file: string): UserError {
  if (ABOUT_PSEUDONYMS.has(error.code) && !(error instanceof InvalidChange))
    return new UserError(error.code, `Nothing was proposed. ${error.message}`);
  const fields = fieldNamesOf(file);
  const problems = error instanceof InvalidChange ? error.problems.slice(0, 3) : [];
  const cause =
    problems.map((problem) => describe(problem, fields)).join(" ") ||
    (CAUSES[error.code] ?? "The change cannot be applied.");
  const needsFields = error.code === "unknown_field" || problems.some(({ code }) => code === "schema");
  const help = needsFields ? ` The fields of this file are: ${[...fields].join(", ")}.` : "";
  return new UserError(error.code, `Nothing was proposed. ${cause}${help}`);
}

function describe({ path, code, message }: MemoryProblem, fields: Set<string>): string {
  const steps = safeSteps(path).map((step) => ("key" in step && fields.has(step.key) ? `.${step.key}` : "[…]"));
  const place = steps.join("").replace(/^\./, "") || "The file";
  if (code !== "schema") return `${place}: ${code.replaceAll("_", " ")}.`;
  // Lists of allowed values are ours. Any other quoted text may be the household's, or the model's guess at it.
  const isOurs = /^Invalid option: expected one of ["\w|]+$/.test(message);
  return `${place}: ${isOurs ? message : message.replace(/".*"/s, "…")}.`;
}

function safeSteps(path: string) {
  try {
    return parsePath(path);
  } catch {
    return [];
  }
}

function fieldNamesOf(file: string): Set<string> {
  const names = new Set<string>();
  const schema = schemaOf(file);
  const collect = ({ jsonSchema }: { jsonSchema: { properties?: object } }) => {
    for (const name of Object.keys(jsonSchema.properties ?? {})) names.add(name);
  };
  if (schema) z.toJSONSchema(schema, { io: "input", unrepresentable: "any", override: collect });
  return names;
}
