import type { Command } from "commander";
import { readMemoryFiles } from "../../../memory-sync/memory/read-files.ts";
import { editActions } from "../../../shared/actions/memory/edits.ts";
import { typedActions } from "../../../shared/actions/memory/typed.ts";
import { userError } from "../../../shared/base/errors/user-error.ts";
import { QUESTIONS_VIEW, schemaOf, textOf } from "../../../shared/home/memory/files.ts";
import { requireMemoryFile } from "../../../shared/home/memory/plan-change.ts";
import { describeProblem } from "../../../shared/home/memory/problems.ts";
import { readYamlFile, syntaxProblems } from "../../../shared/home/memory/yaml-file.ts";
import { DROP_COMMENTS, defineChange, HISTORY, NEW_FIELD } from "../../change.ts";
import type { Flags } from "../../flags.ts";
import { addExamples } from "../../flags.ts";
import { print, printJson, remark } from "../../output.ts";
import { currentHome } from "../../services.ts";
import { EDIT, PRINT_EDIT, reading } from "./apply.ts";

const set = defineChange({
  command: "set <file> <path> <value>",
  summary: "Set one field, and leave the rest of the file as it is",
  example: ["assets.yaml 'assets[savings].balance' 1200", "household.yaml country US"],
  action: editActions.set_field,
  options: [...HISTORY, NEW_FIELD, DROP_COMMENTS],
  args: ({ value }) => ({ value: notAnOption(value) }),
  ...PRINT_EDIT,
});

const unset = defineChange({
  command: "unset <file> <path>",
  summary: "Take a field out",
  example: "assets.yaml 'assets[savings].provider'",
  action: editActions.unset_field,
  options: [...HISTORY, DROP_COMMENTS],
  ...PRINT_EDIT,
});

const append = defineChange({
  command: "append <file> <text> [item]",
  summary: "Add a paragraph to a Markdown file, or an item to a list",
  example: ['profile.md "We move in June."', "household.yaml places Lyon"],
  action: editActions.append_item,
  options: [...HISTORY, NEW_FIELD],
  args: ({ text, item }) => ({ text: notAnOption(text), item: notAnOption(item) }),
  ...PRINT_EDIT,
});

const remove = defineChange({
  command: "remove <file> <path>",
  summary: "Take an item out of a list",
  example: "budgets.yaml 'budgets[groceries]'",
  action: editActions.remove_item,
  options: [...HISTORY, DROP_COMMENTS],
  ...PRINT_EDIT,
});

const addItem = defineChange({
  command: "new <what> <id> [fields...]",
  summary: "Add a loan, a contract or an asset",
  example: "liability home --kind mortgage principal=250000 rate.nominal=3.1",
  action: typedActions.add_item,
  options: [...HISTORY, NEW_FIELD],
  ...PRINT_EDIT,
});

const addMember = defineChange({
  command: "add <id>",
  summary: "Add a member, whose names are then hidden from every model",
  example: 'sam --name "Sam Example" --role child --birth-year 2016',
  action: editActions.add_member,
  flags: { aliases: "alias" },
  ...EDIT,
});

const annotate = defineChange({
  command: "annotate [id]",
  summary: "Say what some payments really are; the first annotation that matches wins",
  example: "market --merchant-key sumup --weekdays sat --category food.groceries",
  action: editActions.add_annotation,
  ...EDIT,
});

export function addMemoryEditCommands(memory: Command): void {
  reading(memory, "show <file>", "Print a memory file", "household.yaml").action(show);
  // A value may start with a dash, as a Markdown bullet does. `notAnOption` still refuses a misspelt option.
  for (const add of [set, append]) add(memory).allowUnknownOption();
  for (const add of [unset, remove, addItem]) add(memory);
  const member = memory.command("member").description("Say who is in the household");
  addMember(addExamples(member, 'add robin --name "Robin Example"'));
  // Its lists are written with commas, so that the id may follow one.
  for (const option of annotate(memory).options.filter(({ variadic }) => variadic)) {
    Object.assign(option, { variadic: false, flags: `${option.long} <a,b>` }).argParser(commaList);
  }
}

function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((part) => part.trim())];
}

function notAnOption(given: unknown): string | undefined {
  const value = given as string | undefined;
  if (value && /^--[a-z-]+(=|$)/.test(value)) throw userError("bad_arguments.memory_option", { value });
  return value;
}

async function show(file: string, { json }: Flags): Promise<void> {
  if (file !== QUESTIONS_VIEW) requireMemoryFile(file);
  const files = readMemoryFiles(await currentHome());
  const [schema, text] = [schemaOf(file), textOf(files, file)];
  const { value, problems } = schema
    ? readYamlFile(files, file, schema)
    : { value: text, problems: syntaxProblems(files, file) };
  if (!(file in files)) throw userError("missing_path.no_file", { file });

  const faults = problems.map(describeProblem).join("\n");
  if (faults && (json || text === "")) throw userError("unreadable_file.shown", { faults });
  if (json) return printJson(value);
  print(text.trimEnd());
  if (faults) remark(faults);
}
