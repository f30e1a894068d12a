import { sumBy } from "../../base/collections/group.ts";
import { spanOf } from "../../base/dates/periods.ts";
import type { Message } from "../../base/messages/message.ts";
import type { StatementRow } from "../../base/money/statement.ts";
import type { SkippedRow, StatementFile } from "../statements/format.ts";
import type { ImportReport } from "../store/import-statements.ts";

/** What the import of one file did: the totals of its accounts, with each one's own beside them. */
export interface FileReport extends Totals, Pick<StatementFile, "format" | "skipped" | "warnings" | "reading"> {
  file: string;
  /** What `undoImport` takes. Null for a dry run of a new file. */
  importId: number | null;
  /** This very file was imported before, so nothing was written. */
  repeated: boolean;
  dryRun: boolean;
  /** What was assumed or decided on the user's behalf. */
  notes: Message[];
  /** The first rows as they were understood, in a dry run. */
  preview: StatementRow[];
}

/** The lines of the transactions that were skipped because they could not be read. */
export function unreadableLines(skipped: Omit<SkippedRow, "reason">[]): number[] {
  return skipped.filter(({ unreadable }) => unreadable).map(({ line }) => line);
}

type Totals = ReturnType<typeof totalsOf>;

/** The totals of a file's accounts. `account` and `currency` are null if they differ, and `sumMinor` is then only a checksum. */
export function totalsOf(accounts: ImportReport[]) {
  const span = spanOf(accounts.flatMap(({ first, last }) => (first && last ? [first, last] : [])));
  const total = (key: "read" | "added" | "duplicates" | "sumMinor" | "pending" | "settled" | "dropped") =>
    sumBy(accounts, (account) => account[key]);
  const shared = (key: "account" | "currency") => {
    const [value = null, other] = new Set(accounts.map((account) => account[key]));
    return other === undefined ? value : null;
  };
  return {
    read: total("read"),
    added: total("added"),
    duplicates: total("duplicates"),
    sumMinor: total("sumMinor"),
    first: span?.from ?? null,
    last: span?.to ?? null,
    pending: total("pending"),
    settled: total("settled"),
    dropped: total("dropped"),
    account: shared("account"),
    currency: shared("currency"),
    accounts,
  };
}
