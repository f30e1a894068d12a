import { isMap, isSeq, LineCounter, type ParsedNode } from "yaml";
import type { z } from "zod";
import { oncePer } from "../../base/collections/memoize.ts";
import type { Message } from "../../base/messages/message.ts";
import { type MemoryFiles, schemaOf } from "./files.ts";
import { formatPath, indexOfItem, type Step, stepsIn, stepsTo, valueAt } from "./paths.ts";
import type { MemoryProblem } from "./problems.ts";
import { sentenceFor } from "./schema-messages.ts";
import { slipsIn } from "./slips.ts";
import { openYaml } from "./yaml-text.ts";

/** A memory file's content, or its faults. A file that is absent or empty counts as `{}`. */
export type Parsed<Value> = { value: Value; problems: [] } | { value: null; problems: MemoryProblem[] };

const MOST_PROBLEMS = 100;

const opened = oncePer(({ text }: { text: string }) => {
  const yaml = openYaml(text);
  const lines = new LineCounter();
  for (const { index } of `\n${yaml.text}`.matchAll(/\n/g)) lines.addNewLine(index);
  const lineAt = (offset = 0) => lines.linePos(offset).line;
  return { ...yaml, lineAt, lineOf: (steps: Step[]) => lineAt(nearestNode(yaml.root, yaml.data, steps)?.range[0]) };
});

/** Reads one YAML file of the memory against its schema. It never throws: a bad hand edit must not stop a report. */
export function readYamlFile<Value>(files: MemoryFiles, file: string, schema: z.ZodType<Value>): Parsed<Value> {
  const content = files[file] ?? { text: "" };
  const broken = syntaxProblems(files, file);
  if (broken.length > 0 || "unreadable" in content) return { value: null, problems: broken };

  const yaml = opened(content);
  const problem = (code: string, place: readonly PropertyKey[], message: Message) => {
    const steps = stepsTo(yaml.data, place);
    return { file, line: yaml.lineOf(steps), path: formatPath(steps), code, message };
  };
  const slips = slipsIn(yaml, { schema, place: [], currency: householdCurrency(files) })
    .slice(0, MOST_PROBLEMS)
    .map(({ place, message }) => problem("doubtful_value", place, message));
  const result = schema.safeParse(yaml.data, { reportInput: true });
  if (result.success && slips.length === 0) return { value: result.data, problems: [] };

  const invalid = (result.error?.issues ?? []).slice(0, MOST_PROBLEMS).map((issue) => {
    const place = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return problem("schema", place, sentenceFor(issue, schema));
  });
  const unexplained = invalid.filter(({ path }) => !slips.some((slip) => slip.path === path));
  return { value: null, problems: [...slips, ...unexplained].sort((a, b) => a.line - b.line) };
}

/** What `household.yaml` gives as its currency, even while the rest of that file is at fault. */
export function householdCurrency(files: MemoryFiles): unknown {
  const content = files["household.yaml"];
  return content && "text" in content ? valueAt(opened(content).data, [{ key: "currency" }]) : undefined;
}

/** What keeps a file from being read at all: it or its folder cannot be opened, or it is not well-formed YAML. */
export function syntaxProblems(files: MemoryFiles, file: string): MemoryProblem[] {
  const content = files[file] ?? files[file.replace(/[^/]+$/, "")];
  if (!content) return [];
  if ("unreadable" in content) return [{ file, line: null, path: "", code: "unreadable", message: content.unreadable }];
  if (!schemaOf(file)) return [];
  const { faults, lineAt } = opened(content);
  return faults
    .slice(0, MOST_PROBLEMS)
    .map(({ offset, message }) => ({ file, line: lineAt(offset), path: "", code: "yaml", message }));
}

/** A problem at a path of a file, on the line where that path is, or where the nearest part of it is. */
export function problemAt(files: MemoryFiles, file: string, path: string, code: string, said: Message): MemoryProblem {
  return { file, line: lineOfPath(files, file, path), path, code, message: said };
}

/** The line of a path in a YAML file, or of the nearest part of it. Null if there is no such file to read. */
export function lineOfPath(files: MemoryFiles, file: string, path: string): number | null {
  const content = files[file];
  return content && "text" in content ? opened(content).lineOf(stepsIn(path)) : null;
}

function nearestNode(node: ParsedNode | null, data: unknown, [step, ...rest]: Step[]): ParsedNode | null {
  if (step && "key" in step && isMap(node)) {
    const pair = node.items.find(({ key }) => String(key) === step.key);
    if (pair) return (rest.length > 0 && nearestNode(pair.value, valueAt(data, [step]), rest)) || pair.key;
  }
  if (step && "item" in step && isSeq(node) && Array.isArray(data)) {
    const index = indexOfItem(data, step.item);
    if (index >= 0) return nearestNode(node.items[index] ?? null, data[index], rest);
  }
  return node;
}
