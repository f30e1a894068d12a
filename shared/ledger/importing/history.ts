import { groupBy } from "../../base/collections/group.ts";
import type { Database } from "../../home/database/database.ts";
import { reportOf } from "../store/import-statements.ts";
import { loadKnownAccounts } from "./known-accounts.ts";
import { totalsOf, unreadableLines } from "./report.ts";

/** The imported files, oldest first. */
export async function listImports(db: Database) {
  const parts = (await loadKnownAccounts(db))
    .flatMap((account) => account.records.map((record) => ({ record, report: reportOf(record, account) })))
    .sort((a, b) => a.record.id - b.record.id);
  const files = groupBy(parts, ({ record }) => record.fileId);
  return parts
    .filter(({ record }) => record.id === record.fileId)
    .map(({ record: { fileId, fileName, format, importedAt, details } }) => {
      const { read, first, last, accounts } = totalsOf((files.get(fileId) ?? []).map(({ report }) => report));
      return {
        id: fileId,
        file: fileName,
        format,
        importedAt,
        accounts: accounts.map(({ account }) => account),
        read,
        unreadableLines: unreadableLines(details.skipped ?? []),
        first,
        last,
      };
    });
}
