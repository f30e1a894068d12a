import { type Command, Option } from "commander";
import { z } from "zod";
import { answers } from "../../shared/actions/imports/answers.ts";
import { fileActions } from "../../shared/actions/imports/files.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { plural } from "../../shared/base/text/words.ts";
import { defineChange } from "../change.ts";
import { addExamples, addFlags, flagOf, optionFor, type Property } from "../flags.ts";
import { runImport } from "../importing/run.ts";
import { print, printTable, remark } from "../output.ts";

const list = defineChange({
  command: "list",
  summary: "List the imported files",
  example: "",
  action: fileActions.list_imports,
  json: ({ files }) => files.toReversed(),
  print({ files }) {
    if (files.length === 0) return print("Nothing has been imported yet. Start with: coach import FILE");
    printTable(files.toReversed(), [
      ["Id", ({ id }) => String(id), "right"],
      ["Imported", ({ importedAt }) => importedAt.slice(0, 10)],
      ["File", ({ file }) => file],
      ["Account", ({ accounts }) => accounts.join(", ")],
      ["Rows", ({ read }) => read.toLocaleString("en"), "right"],
      ["Dates", ({ first, last }) => (first ? `${first} to ${last}` : "-")],
    ]);
  },
});

const undo = defineChange({
  command: "undo [id]",
  summary: "Take an import back",
  example: "3",
  action: fileActions.undo_import,
  args({ account }) {
    // `import`'s own flags reach this command too, and ignoring this one would undo another account's file.
    if (account !== undefined) throw userError("bad_argument.undo");
    return {};
  },
  print({ id, file, removed, kept, removedAccounts, lost }, { dryRun }) {
    const effects = [
      `${plural(removed, "transaction")} removed`,
      ...(kept > 0 ? [`${kept.toLocaleString("en")} kept that other imports show`] : []),
      ...removedAccounts.map((name) => `account "${name}" removed`),
    ];
    print(`${dryRun ? "Would undo" : "Undid"} import ${id} (${file}): ${effects.join(", ")}.`);
    if (lost.length > 0) remark(`Note: This ${dryRun ? "would lose" : "lost"} ${lost.join(" and ")}.`);
  },
});

export default function addImportCommands(program: Command): void {
  const command = program.command("import").argument("<files...>", "files, or folders of them");
  const properties = z.toJSONSchema(answers, { io: "input" }).properties as Record<string, Property>;
  const options = Object.entries(properties).map(([name, property]): [string, Option] => [
    name,
    property.type === "boolean" ? new Option(flagOf(name), property.description) : optionFor(name, property),
  ]);
  const answersIn = addFlags(command, options);
  addExamples(command, "march.csv --account Checking", "~/Downloads/statements")
    .option("--dry-run", "show the reading and change nothing")
    .option("--json", "print JSON")
    .action((paths, flags) => runImport(paths, answersIn(flags), flags));
  list(command);
  undo(command);
}
