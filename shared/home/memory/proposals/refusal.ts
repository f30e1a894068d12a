import { z } from "zod";
import type { UserError } from "../../../base/errors/user-error.ts";
import { Message, message, sentences } from "../../../base/messages/message.ts";
import { nameOfPath } from "../edit/plain-data.ts";
import { schemaOf } from "../files.ts";
import { parsePath } from "../paths.ts";
import type { MemoryProblem } from "../problems.ts";
import { InvalidChange } from "../validate.ts";

// The memory's own errors quote ids, values and file names. For these codes a model gets a cause that quotes nothing.
const CAUSED = [
  "not_editable",
  "unreadable_file",
  "file_exists",
  "missing_path",
  "bad_path",
  "bad_operation",
  "unknown_field",
] as const;

// The errors about pseudonyms are written for a model, so they are passed on as they are.
const ABOUT_PSEUDONYMS = new Set(["unknown_pseudonym", "unknown_member", "unknown_account"]);

/** Why a model's change to a file was refused, with nothing in it of the memory or of what the model sent. */
export function refusalForModel(error: UserError, file: string): UserError {
  const refused = (cause: Message) => error.reworded(message("refused.proposal", { cause }));
  if (ABOUT_PSEUDONYMS.has(error.code)) return refused(error.said);
  const fields = fieldNamesOf(file);
  const problems = error instanceof InvalidChange ? error.problems.slice(0, 3) : [];
  const causes = problems.map((problem) => describe(problem, fields));
  if (causes.length === 0) causes.push(message(`refused.${CAUSED.find((code) => code === error.code) ?? "other"}`));
  if (error.code === "unknown_field" || problems.some(({ code }) => code === "schema")) {
    causes.push(message("refused.fields", { fields: [...fields].join(", ") }));
  }
  return refused(sentences(...causes));
}

function describe({ path, code, message: said }: MemoryProblem, fields: Set<string>): Message {
  const steps = safeSteps(path).map((step) => ("key" in step && fields.has(step.key) ? `.${step.key}` : "[…]"));
  const place = nameOfPath(steps.join("").replace(/^\./, ""));
  const fault = code === "schema" ? withoutQuotes(said) : message("memory.fault", { fault: code.replaceAll("_", " ") });
  return message("memory.in_file", { file: place, fault });
}

// A schema's message holds text of the file only in the value `quoted`. That may be the household's, or a guess at it.
function withoutQuotes({ code, values }: Message): Message {
  const kept = Object.entries(values).map(([name, value]) => [
    name,
    value instanceof Message ? withoutQuotes(value) : value,
  ]);
  return new Message(code, { ...Object.fromEntries(kept), quoted: "…" });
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
