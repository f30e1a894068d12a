import type { Command } from "commander";
import type { FileEdit } from "../../../shared/actions/edit-file.ts";
import type { Operation } from "../../../shared/home/memory/change.ts";
import type { MemoryFiles } from "../../../shared/home/memory/files.ts";
import { HISTORY } from "../../change.ts";
import { addExamples } from "../../flags.ts";
import { print, printJson, remark } from "../../output.ts";
import { withServices } from "../../services.ts";

export interface ChangeOptions {
  source: string;
  reason?: string;
  newField?: boolean;
  dropComments?: boolean;
  json?: boolean;
}

/** Gives a typed word the type that it has at a path of the file. */
export type Typing = (path: string, typed: string) => unknown;

/** Adds the options of every command that changes the memory, and its examples, which start after the group's name. */
export function changing(command: Command, ...examples: string[]): Command {
  let group = command;
  while (group.parent?.parent) group = group.parent;
  return command
    .option("--source <name>", "who makes the change, for the history", "cli")
    .option("--reason <text>", "why, for the history")
    .option("--json", "print JSON")
    .addHelpText("after", `\nExample:${examples.map((example) => `\n  coach ${group.name()} ${example}`).join("")}`);
}

/** Applies one operation, or several at once, to a file, and prints what changed. */
export async function apply(
  file: string,
  options: ChangeOptions,
  operationOf: (typed: Typing, files: MemoryFiles) => Operation | Operation[],
): Promise<void> {
  const { changeMemory } = await import("../../../memory-sync/memory/change.ts");
  const { readMemoryFiles } = await import("../../../memory-sync/memory/read-files.ts");
  const { typedValue } = await import("../../../shared/home/memory/edit/typed-value.ts");
  const { parseMemory } = await import("../../../shared/home/memory/memory.ts");
  const { describeProblem } = await import("../../../shared/home/memory/problems.ts");
  const { source, reason, dropComments, newField: newFields } = options;

  await withServices(async (ports) => {
    const files = readMemoryFiles(ports.home);
    const ops = [operationOf((path, typed) => typedValue(files, file, path, typed), files)].flat();
    const { writes, fields } = await changeMemory(ports, {
      edits: [{ file, ops }],
      source,
      reason,
      dropComments,
      newFields,
    });
    const changed = file in writes;
    const lines = fields.map(({ path, before, after }) => `\n  ${path}: ${shown(before)} → ${shown(after)}`);
    if (options.json) printJson({ file, changed, fields });
    else print(changed ? `Changed ${file}${lines.join("")}` : `${file} says so already. Nothing was changed.`);

    const left = parseMemory(readMemoryFiles(ports.home)).problems.filter((problem) => problem.file === file);
    for (const problem of left) remark(`Still to mend: ${describeProblem(problem)}`);
  });
}

/** The `options` of a change that takes no `--reason`, or has its own. */
export const SOURCE = [HISTORY[0]];

/** Makes a command refuse to run without one of its flags, by the flag's name. */
export function requiring(flag: string, command: Command): void {
  command.options.find(({ long }) => long === flag)?.makeOptionMandatory();
}

/** Adds a subcommand that only reads, and can print JSON. */
export function reading(parent: Command, usage: string, summary: string, ...examples: string[]): Command {
  return addExamples(parent.command(usage).description(summary).option("--json", "print JSON"), ...examples);
}

/** Prints what an action changed in a file of the memory, and what is still wrong in that file. */
export function printEdit({ file, changed, fields, problems }: FileEdit): void {
  const lines = fields.map(({ path, before, after }) => `\n  ${path}: ${shown(before)} → ${shown(after)}`);
  print(changed ? `Changed ${file}${lines.join("")}` : `${file} says so already. Nothing was changed.`);
  remarkOn(problems);
}

/** The `print` and `json` of a command whose action ends with `editFile`. */
export const PRINT_EDIT = {
  print: printEdit,
  json({ file, changed, fields, problems }: FileEdit) {
    remarkOn(problems);
    return { file, changed, fields };
  },
};

function remarkOn(problems: FileEdit["problems"]): void {
  for (const problem of problems) remark(`Still to mend: ${problem}`);
}

function shown(value: unknown): string {
  return value === null ? "(none)" : JSON.stringify(value);
}
