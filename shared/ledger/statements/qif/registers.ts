import { message } from "../../../base/messages/message.ts";
import type { AccountKind } from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";
import type { QifRecord, QifSection } from "./records.ts";

/** One account's transactions. */
export interface Register {
  /** What the `!Account` blocks say of it. */
  account: QifRecord["fields"];
  kind: AccountKind | undefined;
  records: QifRecord[];
}

const LISTS = /^type:(?:cat|class|tag|memori[sz]ed|security|prices|budget|invitem|template|payee)/;
const INVESTMENTS = /^type:(?:invst|port|mutual|401)/;

// `Bank` is a current or a savings account, and translated programs have their own words for it, so it has no kind.
const KINDS = new Map<string, AccountKind>([
  ["type:ccard", "credit"],
  ["type:creditcard", "credit"],
  ["type:cash", "cash"],
  ["type:otha", "savings"],
  ["type:othl", "loan"],
]);

/** The sections that hold transactions, each with the account named last before it. */
export function registersOf(sections: QifSection[], notes: Report): Register[] {
  const registers: Register[] = [];
  const accounts = new Map<string | undefined, Register["account"]>();
  const lists = new Set<string>();
  let account: Register["account"] = {};

  for (const { header, records } of sections) {
    if (header.startsWith("account")) {
      for (const { fields } of records) {
        // The list of all accounts at the top says more than the block before each one's transactions.
        account = { ...accounts.get(fields.N?.text), ...fields };
        accounts.set(fields.N?.text, account);
      }
    } else if (INVESTMENTS.test(header)) {
      for (const { line } of records) notes.skip({ line }, message("skipped.investment"));
    } else if (LISTS.test(header)) lists.add(header.slice("type:".length));
    else {
      const transactions = records.filter((record) => isTransaction(record, notes));
      if (transactions.length > 0) registers.push({ account, kind: KINDS.get(header), records: transactions });
    }
  }
  if (lists.size > 0) notes.explain("read.qif_lists", { lists: [...lists].join(", ") });
  return registers;
}

function isTransaction({ line, fields, splits }: QifRecord, notes: Report): boolean {
  const hasFigures = [fields.D, fields.T, fields.U, splits[0]].some((cell) => /\d/.test(cell?.text ?? ""));
  if (!hasFigures) notes.skip({ line }, message("skipped.no_figures"));
  return hasFigures;
}
