import type { Command } from "commander";
import { UserError } from "../../../shared/base/errors/user-error.ts";
import { DROP_COMMENTS, NEW_FIELD } from "../../change.ts";
import { print, printJson, remark } from "../../output.ts";
import { currentHome, withServices } from "../../services.ts";
import { apply, type ChangeOptions, changing } from "./apply.ts";

export function addMemoryEditCommands(memory: Command): void {
  memory
    .command("show")
    .description("Print a memory file")
    .argument("<file>")
    .option("--json", "print its data as JSON")
    .addHelpText("after", "\nExample:\n  coach memory show household.yaml")
    .action(show);

  // A value may start with a dash, as a Markdown bullet does. A misspelt option is still refused.
  changing(memory.command("set"), "set assets.yaml 'assets[savings].balance' 1200", "set household.yaml country US")
    .description("Set one field, and leave the rest of the file as it is")
    .argument("<file>")
    .argument("<path>")
    .argument("<value>", "a number, true, false, null, [a, list], {some: fields}, or text", notAnOption)
    .option(...NEW_FIELD)
    .option(...DROP_COMMENTS)
    .allowUnknownOption()
    .action(set);

  changing(memory.command("unset"), "unset assets.yaml 'assets[savings].provider'")
    .description("Take a field out")
    .argument("<file>")
    .argument("<path>")
    .option(...DROP_COMMENTS)
    .action((file: string, path: string, options: ChangeOptions) =>
      apply(file, options, () => ({ op: "unset", path })),
    );

  changing(memory.command("append"), 'append profile.md "We move in June."', "append household.yaml places Lyon")
    .description("Add a paragraph to a Markdown file, or an item to a list")
    .argument("<file>")
    .argument("<text-or-path>", "the paragraph, or the path of the list", notAnOption)
    .argument("[item]", "the list's new item", notAnOption)
    .option(...NEW_FIELD)
    .allowUnknownOption()
    .action(append);

  changing(memory.command("remove"), "remove budgets.yaml 'budgets[groceries]'")
    .description("Take an item out of a list")
    .argument("<file>")
    .argument("<path>")
    .option(...DROP_COMMENTS)
    .action((file: string, path: string, options: ChangeOptions) =>
      apply(file, options, () => ({ op: "remove", path })),
    );
}

function notAnOption(value: string): string {
  if (/^--[a-z-]+(=|$)/.test(value)) throw new UserError("bad_arguments", `There is no option ${value}.`);
  return value;
}

async function set(file: string, path: string, value: string, options: ChangeOptions): Promise<void> {
  const { keepingClosedMonths } = await import("../../../shared/analysis/plans/budgets/limits.ts");
  const view = file === "budgets.yaml" ? await withServices((services) => services.view()) : null;
  await apply(file, options, (typed) => {
    const operation = { op: "set", path, value: typed(path, value) } as const;
    return view ? keepingClosedMonths(view, file, [operation]) : operation;
  });
}

function append(file: string, textOrPath: string, item: string | undefined, options: ChangeOptions): Promise<void> {
  if (file.endsWith(".md") !== (item === undefined)) {
    throw new UserError("bad_arguments", "Give a Markdown file one text in quotes, or a YAML file a list and an item.");
  }
  return apply(file, options, (typed) =>
    item === undefined
      ? { op: "append_text", value: textOrPath }
      : { op: "append", path: textOrPath, value: typed(`${textOrPath}[new]`, item) },
  );
}

async function show(file: string, { json }: { json?: boolean }): Promise<void> {
  const { readMemoryFiles } = await import("../../../memory-sync/memory/read-files.ts");
  const { QUESTIONS_VIEW, schemaOf, textOf } = await import("../../../shared/home/memory/files.ts");
  const { requireMemoryFile } = await import("../../../shared/home/memory/plan-change.ts");
  const { describeProblem } = await import("../../../shared/home/memory/problems.ts");
  const { readYamlFile, syntaxProblems } = await import("../../../shared/home/memory/yaml-file.ts");
  if (file !== QUESTIONS_VIEW) requireMemoryFile(file);
  const files = readMemoryFiles(await currentHome());
  const [schema, text] = [schemaOf(file), textOf(files, file)];
  const { value, problems } = schema
    ? readYamlFile(files, file, schema)
    : { value: text, problems: syntaxProblems(files, file) };
  if (!(file in files)) throw new UserError("missing_path", `There is no ${file} yet.`);

  const faults = problems.map(describeProblem).join("\n");
  if (faults && (json || text === "")) throw new UserError("unreadable_file", faults);
  if (json) return printJson(value);
  print(text.trimEnd());
  if (faults) remark(faults);
}
