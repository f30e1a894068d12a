import { type Command, Option } from "commander";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { parseCurrency } from "../../shared/base/money/currency.ts";
import type { ReadChoices } from "../../shared/base/money/statement.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { ImportOptions } from "../../shared/ledger/importing/options.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { withServices } from "../services.ts";

type Flags = Omit<ImportOptions, "fileName" | "choices"> & ReadChoices & { json?: boolean; force?: boolean };

const TYPES = ["checking", "savings", "credit", "loan", "wallet", "investment"];

export default function addImportCommands(program: Command): void {
  const command = program
    .command("import")
    .argument("<files...>", "files, or folders of them")
    .option("--account <name>", "the account, created if it is new; found from the file if left out")
    .option("--currency <code>", "the currency, if the file names none", parseCurrency)
    .addOption(new Option("--type <type>", "the account's type; found from the file if left out").choices(TYPES))
    .addOption(new Option("--date-order <order>", "how dates are written").choices(["dmy", "mdy", "ymd"]))
    .addOption(new Option("--decimal <mark>", "the decimal mark").choices(["point", "comma"]))
    .addOption(new Option("--spending-sign <sign>", "the sign of money going out").choices(["negative", "positive"]))
    .option("--encoding <name>", "the file's text encoding, such as windows-1251, if its letters come out wrong")
    .option("--skip-unreadable", "leave out the transactions that cannot be read")
    .option("--new-number", "the account has a new number, as after a replaced card")
    .option("--separate", "the account is not the one that the file resembles")
    .option("--same-account", "the file is this account's, though its kind, rows or balance differ")
    .option("--dry-run", "show the reading and change nothing")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      "\nExample:\n  coach import march.csv --account Checking\n  coach import ~/Downloads/statements",
    )
    .action(importFiles);
  command
    .command("list")
    .description("List the imported files")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach import list")
    .action((_, self: Command) => listFiles(self.optsWithGlobals()));
  command
    .command("undo")
    .description("Take an import back")
    .argument("[id]", "its number in coach import list; the latest if left out")
    .option("--force", "undo it even if your edits to its rows are lost")
    .option("--dry-run", "show what would go and change nothing")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach import undo 3")
    .action((id, _, self: Command) => undo(id, self.optsWithGlobals()));
}

async function importFiles(
  paths: string[],
  { dateOrder, decimal, spendingSign, encoding, json = false, ...options }: Flags,
): Promise<void> {
  const { runImport } = await import("../importing/run.ts");
  await runImport(paths, { ...options, choices: { dateOrder, decimal, spendingSign, encoding } }, json);
}

async function listFiles({ json }: Flags): Promise<void> {
  const { listImports } = await import("../../shared/ledger/importing/history.ts");
  const files = await withServices(({ db }) => listImports(db));
  if (json) return printJson(files);
  if (files.length === 0) return print("Nothing has been imported yet. Start with: coach import FILE");
  printTable(files, [
    ["Id", ({ id }) => String(id), "right"],
    ["Imported", ({ importedAt }) => importedAt.slice(0, 10)],
    ["File", ({ file }) => file],
    ["Account", ({ accounts }) => accounts.join(", ")],
    ["Rows", ({ read }) => read.toLocaleString("en"), "right"],
    ["Dates", ({ first, last }) => (first ? `${first} to ${last}` : "-")],
  ]);
}

async function undo(id: string | undefined, { force, dryRun, json, account }: Flags): Promise<void> {
  // `import`'s own flags reach this command too, and ignoring this one would undo another account's file.
  if (account !== undefined || (id !== undefined && !/^\d+$/.test(id))) {
    throw new UserError("bad_argument", "An import is undone by its number alone. See coach import list.");
  }
  const { undoImport } = await import("../../shared/ledger/store/undo-import.ts");
  const report = await withServices(({ db }) =>
    undoImport(db, { id: id === undefined ? id : Number(id), force, dryRun }),
  );
  if (json) return printJson(report);
  const effects = [
    `${plural(report.removed, "transaction")} removed`,
    ...(report.kept > 0 ? [`${report.kept.toLocaleString("en")} kept that other imports show`] : []),
    ...report.removedAccounts.map((name) => `account "${name}" removed`),
  ];
  print(`${dryRun ? "Would undo" : "Undid"} import ${report.id} (${report.file}): ${effects.join(", ")}.`);
  if (report.lost.length > 0) remark(`Note: This ${dryRun ? "would lose" : "lost"} ${report.lost.join(" and ")}.`);
}
