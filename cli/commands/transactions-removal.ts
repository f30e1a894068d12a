import { recordOf, type TransactionRecord } from "../../shared/actions/transactions/lines.ts";
import { removalActions } from "../../shared/actions/transactions/removal.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { Transaction } from "../../shared/view/classification/transaction.ts";
import { defineChange } from "../change.ts";
import { print, printJson, remark } from "../output.ts";
import { categoriesOf, printTransactions, summaryOf } from "../transaction-output.ts";

/** What `coach transactions remove` and `coach cash remove` have in common. */
export const REMOVE = {
  example: "412",
  action: removalActions.remove_transactions,
  print(rows: TransactionRecord[]) {
    for (const row of rows) print(`Removed transaction ${summaryOf(row)}.`);
    print(`To undo: coach transactions restore ${rows.map(({ id }) => id).join(" ")}`);
  },
};

/** The subcommands of `coach transactions`. */
export const REMOVAL_COMMANDS = [
  defineChange({
    ...REMOVE,
    command: "remove <ids...>",
    summary: "Take transactions out of every figure; no import or sync brings them back",
  }),
  defineChange({
    command: "restore <ids...>",
    summary: "Bring removed transactions back, with your edits",
    example: "412",
    action: removalActions.restore_transactions,
    print(rows) {
      for (const row of rows) print(`Transaction ${summaryOf(row)} is back, as ${categoriesOf(row)}.`);
    },
  }),
  defineChange({
    command: "move-edits <from> <to>",
    summary: "Give the edits of a removed or dropped row to another",
    example: "412 518",
    action: removalActions.move_transaction_edits,
    print: (row, { from }) =>
      print(`Transaction ${summaryOf(row)} has the edits of ${from}, and is ${categoriesOf(row)}.`),
  }),
];

/** Prints the transactions that the owner removed or the bank dropped, with the command that suits each kind. */
export function listRemoved(rows: Transaction[], dropped: ReadonlySet<Transaction>, json = false): void {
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
  printTransactions(rows.map(recordOf));
}

/** Tells the owner that the bank dropped transactions that they had edited. */
export function remarkOnDropped(dropped: Transaction[]): void {
  if (dropped.length === 0) return;
  const rows = plural(dropped.length, "transaction");
  remark(`The bank dropped ${rows} that you had edited. Your edits are kept: coach transactions --removed`);
}
