import type { Command } from "commander";
import { plural } from "../../shared/base/text/words.ts";
import type { Transaction } from "../../shared/view/classification/transaction.ts";
import { print, printJson, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { categoriesOf, printTransactions, recordOf, summaryOf } from "../transaction-output.ts";

type Flags = { json?: boolean };

/** Adds `remove`, `restore` and `move-edits` to `coach transactions`. */
export function addRemovalCommands(transactions: Command): void {
  transactions
    .command("remove <ids...>")
    .description("Take transactions out of every figure; no import or sync brings them back")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach transactions remove 412")
    .action((ids, _, command) => remove(ids, command.optsWithGlobals()));
  transactions
    .command("restore <ids...>")
    .description("Bring removed transactions back, with your edits")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach transactions restore 412")
    .action((ids, _, command) => restore(ids, command.optsWithGlobals()));
  transactions
    .command("move-edits <from> <to>")
    .description("Give the edits of a removed or dropped row to another")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach transactions move-edits 412 518")
    .action((from, to, _, command) => move(from, to, command.optsWithGlobals()));
}

/** Removes transactions, and says how to bring them back. */
export async function remove(ids: string[], { json }: Flags = {}): Promise<void> {
  const { removeTransactions } = await import("../../shared/view/decisions/remove.ts");
  const rows = await withServices((services) => removeTransactions(services, ids));
  if (json) return printJson(rows.map(recordOf));
  for (const row of rows) print(`Removed transaction ${summaryOf(row)}.`);
  print(`To undo: coach transactions restore ${rows.map(({ id }) => id).join(" ")}`);
}

async function restore(ids: string[], { json }: Flags): Promise<void> {
  const { restoreTransactions } = await import("../../shared/view/decisions/remove.ts");
  const rows = await withServices((services) => restoreTransactions(services, ids));
  if (json) return printJson(rows.map(recordOf));
  for (const row of rows) print(`Transaction ${summaryOf(row)} is back, as ${categoriesOf(row)}.`);
}

async function move(from: string, to: string, { json }: Flags): Promise<void> {
  const { moveEdits } = await import("../../shared/view/decisions/remove.ts");
  const row = await withServices((services) => moveEdits(services, from, to));
  if (json) return printJson(recordOf(row));
  print(`Transaction ${summaryOf(row)} has the edits of ${from}, and is ${categoriesOf(row)}.`);
}

/** Prints the rows that do not count, with the way back for each kind. */
export function listRemoved(rows: Transaction[], dropped: ReadonlySet<Transaction>, { json }: Flags): void {
  const removed = rows.filter((row) => !dropped.has(row));
  if (json) printJson(rows.map((row) => ({ ...recordOf(row), droppedByBank: dropped.has(row) })));
  else if (rows.length === 0) remark("No removed transaction matches.");
  else {
    printSection("Removed by you. To bring one back: coach transactions restore ID", removed);
    printSection("Dropped by the bank. To pass your edits on: coach transactions move-edits ID NEW_ID", [...dropped]);
  }
}

function printSection(heading: string, rows: Transaction[]): void {
  if (rows.length === 0) return;
  print(heading);
  printTransactions(rows);
}

/** Says that rows with edits of the user's are missing from a list. */
export function remarkOnDropped(dropped: Transaction[]): void {
  if (dropped.length === 0) return;
  const rows = plural(dropped.length, "transaction");
  remark(`The bank dropped ${rows} that you had edited. Your edits are kept: coach transactions --removed`);
}
