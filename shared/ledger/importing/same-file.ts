import { groupBy } from "../../base/collections/group.ts";
import { message } from "../../base/messages/message.ts";
import type { ReadChoices } from "../../base/money/statement.ts";
import type { ImportRecord } from "../store/import-record.ts";
import { reportOf } from "../store/import-statements.ts";
import { type KnownAccount, knownAs } from "./known-accounts.ts";
import type { ImportOptions } from "./options.ts";
import { type FileReport, totalsOf } from "./report.ts";

/** The SHA-256 of a file, in hex. */
export async function digestOf(bytes: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The report for a file that is in the ledger already, made without reading it. Null if it has to be read. */
export function repeatReport(known: KnownAccount[], digest: string, options: ImportOptions): FileReport | null {
  const named = knownAs(known, options.account);
  const earlier = known.flatMap((account) =>
    account.records.filter((record) => record.digest === digest).map((record) => ({ account, record })),
  );
  const parts = [...groupBy(earlier, ({ record }) => record.fileId).values()].findLast(
    (group) => options.account === undefined || group.some(({ account }) => account === named),
  );
  parts?.sort((a, b) => a.record.id - b.record.id);
  const first = parts?.[0]?.record;
  if (!parts || !first || options.dryRun || options.separate) return null;
  if (parts.some(({ account, record }) => asksOtherReading(options, account, record))) return null;
  const { skipped = [], warnings = [] } = first.details;
  return {
    file: options.fileName,
    format: first.format,
    ...totalsOf(parts.map(({ account, record }) => reportOf(record, account))),
    importId: first.fileId,
    repeated: true,
    dryRun: false,
    // These were stored as a terminal's words, which may name flags.
    skipped: skipped.map((row) => ({ ...row, reason: message("verbatim", { text: row.reason }) })),
    warnings: warnings.map((text) => message("import.stored_warning", { text })),
    reading: [],
    notes: [],
    preview: [],
  };
}

function asksOtherReading(
  { choices = {}, currency }: ImportOptions,
  account: KnownAccount,
  { details }: ImportRecord,
): boolean {
  const differs = (key: string) => choices[key as keyof ReadChoices] !== details.choices?.[key as keyof ReadChoices];
  return Object.keys(choices).some(differs) || (details.currencyAssumed && !!currency && currency !== account.currency);
}
