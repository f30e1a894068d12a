import { UserError, userError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import { oneLine, shorten } from "../../base/text/words.ts";
import type { MemoryChange, Operation, Writes } from "./change.ts";
import { changedFields, type FieldChange } from "./edit/changed-fields.ts";
import { appendText, replaceText } from "./edit/markdown.ts";
import type { PathOperation } from "./edit/plain-data.ts";
import { editYaml } from "./edit/yaml.ts";
import { isEditable, MARKDOWN_FILES, type MemoryFiles, schemaOf, textOf, YAML_FILES } from "./files.ts";
import { describeProblem } from "./problems.ts";
import { withQuestionsView } from "./questions-view.ts";
import { didYouMean, unknownFields } from "./schema-fields.ts";
import { validateWrites, withWrites } from "./validate.ts";
import { syntaxProblems } from "./yaml-file.ts";
import { openYaml } from "./yaml-text.ts";

/** What a change would write, its line in the history, and what it alters. With nothing to alter, `writes` is empty. */
export interface PlannedChange {
  writes: Writes;
  subject: string;
  fields: FieldChange[];
}

/** Works out a change, or refuses it whole with a `UserError`. It touches nothing. */
export function planChange(files: MemoryFiles, change: MemoryChange, categories: ReadonlySet<string>): PlannedChange {
  const writes: Writes = {};
  const fields: FieldChange[][] = [];
  const paths = new Set(change.edits.map(({ file }) => file));
  for (const file of paths) {
    const ops = change.edits.filter((edit) => edit.file === file).flatMap((edit) => edit.ops);
    requireEditable(files, file, ops);
    const text = inFile(file, () => editFile(files, file, ops, change));
    if (text === textOf(files, file)) continue;
    writes[file] = text;
    fields.push(fieldsOf(file, textOf(files, file), text, ops));
  }

  validateWrites(files, writes, categories);
  if (!change.newFields)
    for (const file of Object.keys(writes)) refuseNewFields(file, files, withWrites(files, writes));
  return { writes: withQuestionsView(files, writes), subject: subjectOf(change), fields: fields.flat() };
}

/** Refuses a path that is not a file of the memory. */
export function requireMemoryFile(file: string): void {
  if (isEditable(file)) return;
  const names = [...Object.keys(YAML_FILES), "liabilities/ID.yaml", "contracts/ID.yaml", ...MARKDOWN_FILES];
  throw userError("not_editable.file", { file, names: names.join(", ") });
}

function requireEditable(files: MemoryFiles, file: string, ops: Operation[]): void {
  requireMemoryFile(file);
  const [problem] = syntaxProblems(files, file);
  if (problem) throw userError("unreadable_file.memory_edit", { problem: describeProblem(problem) });
  const exists = Object.hasOwn(files, file);
  if (ops.some(({ op }, index) => op === "create" && (exists || index > 0))) {
    throw userError("file_exists.memory", { file });
  }
  if (!exists && file.includes("/") && ops[0]?.op !== "create") throw userError("missing_path.item_file", { file });
}

function editFile(files: MemoryFiles, file: string, ops: Operation[], { dropComments }: MemoryChange): string {
  const text = textOf(files, file);
  return schemaOf(file) ? editYaml(text, ops.map(asPathOperation), dropComments) : ops.reduce(editMarkdown, text);
}

function asPathOperation(operation: Operation): PathOperation {
  if (operation.op === "create") return { op: "set", path: "", value: operation.value };
  if (operation.op !== "append_text" && operation.op !== "replace_text") return operation;
  throw userError("bad_operation.text_in_yaml");
}

function editMarkdown(text: string, operation: Operation): string {
  if (operation.op === "replace_text") return replaceText(text, operation.old, operation.value);
  if ((operation.op === "append_text" || operation.op === "create") && typeof operation.value === "string") {
    return appendText(text, operation.value);
  }
  throw userError("bad_operation.field_in_markdown");
}

function inFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? error.reworded(message("memory.in_file", { file, fault: error.said })) : error;
  }
}

function fieldsOf(file: string, before: string, after: string, ops: Operation[]): FieldChange[] {
  if (schemaOf(file)) return changedFields(file, openYaml(before).data, openYaml(after).data);
  return ops.map((operation) => ({
    file,
    path: "text",
    before: operation.op === "replace_text" ? operation.old : null,
    after: "value" in operation ? operation.value : null,
  }));
}

function refuseNewFields(file: string, before: MemoryFiles, after: MemoryFiles): void {
  const schema = schemaOf(file);
  if (!schema) return;
  const unknownIn = (files: MemoryFiles) => unknownFields(schema, openYaml(textOf(files, file)).data);
  const old = new Set(unknownIn(before).map(({ path }) => path));
  const added = unknownIn(after).find(({ path }) => !old.has(path));
  if (added) throw userError("unknown_field.memory", { file, path: added.path, guess: didYouMean(added.suggestion) });
}

function subjectOf({ edits }: MemoryChange): string {
  const parts = edits.map(({ file, ops }) => {
    const actions = [...new Set(ops.map(({ op }) => op))];
    const paths = [...new Set(ops.flatMap((operation) => ("path" in operation && operation.path) || []))];
    return `${actions.length === 1 ? actions[0] : "edit"} ${file}${paths.length > 0 ? ` (${paths.join(", ")})` : ""}`;
  });
  return shorten(oneLine(parts.join("; ")), 200);
}
