import { isStillWeighed } from "../store/import-record.ts";
import { endOf, hasNumberOf } from "./account-numbers.ts";
import type { ImportOptions } from "./options.ts";
import type { Placement } from "./place-statement.ts";

/** How the note on an assumed currency opens. */
export const NAMES_NO_CURRENCY = "The file names no currency";

const EVIDENCE = {
  number: "its number",
  overlap: "the rows that they share",
  likeness: "its likeness to that account's other exports",
};

/** What the user should know of how a statement was placed. */
export function notesOn({ statement, account, name, foundBy, isGuess }: Placement, options: ImportOptions): string[] {
  const notes: string[] = [];
  if (statement.currencyAssumed && !options.currency) {
    const origin = account ? `"${name}"` : "the household";
    const wayOut = account ? "" : " If that is wrong, undo the import and add --currency.";
    notes.push(`${NAMES_NO_CURRENCY}, so it was read in ${statement.currency}, the currency of ${origin}.${wayOut}`);
  }
  if (isGuess)
    notes.push("Nothing in the file says which account it is for, so the import itself will need --account.");
  if (!account) return notes;

  if (foundBy && foundBy !== "name" && options.account !== name) {
    const mayBeWrong = options.account || foundBy === "likeness";
    const wayOut = mayBeWrong ? " If it is another account, undo the import and add --separate." : "";
    notes.push(`Recognised as the account "${name}" by ${EVIDENCE[foundBy]}.${wayOut}`);
  }
  if (hasNumberOf(account, statement) === false) {
    notes.push(`"${name}" is now also known by the number …${endOf(statement.account.number ?? "")}.`);
  }
  if (options.type && options.type !== account.type && !isStillWeighed(account, account.records)) {
    notes.push(
      `"${name}" stays a ${account.type} account. To change that: coach account set "${name}" --type ${options.type}`,
    );
  }
  const { closedOn } = account;
  if (closedOn && statement.rows.some(({ date }) => date > closedOn)) {
    notes.push(
      `"${name}" was closed on ${closedOn}, yet the file has later rows. To reopen it: coach account reopen "${name}"`,
    );
  }
  return notes;
}
