import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";
import { isStillWeighed } from "../store/import-record.ts";
import { endOf, hasNumberOf } from "./account-numbers.ts";
import type { ImportOptions } from "./options.ts";
import type { Placement } from "./place-statement.ts";

/** A kind of account, as a sentence names it. */
export function kindNoun(kind: string | undefined): Message {
  return message("import.kind", { kind: kind ?? "" });
}

/** What the user should know of how a statement was placed. */
export function notesOn({ statement, account, name, foundBy, isGuess }: Placement, options: ImportOptions): Message[] {
  const notes: Message[] = [];
  if (statement.currencyAssumed && !options.currency) {
    const code = account ? "import.currency_of_account" : "import.currency_of_household";
    notes.push(message(code, { currency: statement.currency, account: name }));
  }
  if (isGuess) notes.push(message("import.needs_account"));
  if (!account) return notes;

  if (foundBy && foundBy !== "name" && options.account !== name) {
    const mayBeWrong = Boolean(options.account) || foundBy === "likeness";
    notes.push(message("import.recognised", { account: name, foundBy, mayBeWrong }));
  }
  if (hasNumberOf(account, statement) === false)
    notes.push(message("import.new_number", { account: name, ending: endOf(statement.account.number ?? "") }));
  if (options.type && options.type !== account.type && !isStillWeighed(account, account.records))
    notes.push(message("import.kind_stays", { account: name, kind: kindNoun(account.type), wanted: options.type }));
  const { closedOn } = account;
  if (closedOn && statement.rows.some(({ date }) => date > closedOn))
    notes.push(message("import.after_closing", { account: name, closedOn }));
  return notes;
}
