import type { ReadOptions, Statement } from "../../../shared/base/money/statement.ts";
import { readStatementFile } from "../../../shared/ledger/statements/read-file.ts";
import { worded } from "../worded.ts";

/** Reads a file's text or bytes as an import would. */
export function readBack(content: string | Uint8Array, options: Partial<ReadOptions> = {}) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return readStatementFile(bytes, { fileName: "bank", currency: "EUR", today: "2026-12-25", ...options }).then(worded);
}

/** The statement of a file that holds one account. */
export async function readOne(content: string | Uint8Array, options: Partial<ReadOptions> = {}) {
  const { statements, ...notes } = await readBack(content, options);
  if (statements.length !== 1) throw new Error(`Expected one statement, found ${statements.length}.`);
  const statement = statements[0] as Statement;
  return { ...statement, ...notes, amounts: statement.rows.map((row) => row.amountMinor) };
}
