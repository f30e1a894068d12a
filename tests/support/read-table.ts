import { readStatementFile } from "../../shared/ledger/statements/read-file.ts";

import { worded } from "./worded.ts";

/** Reads a bank file given as text or bytes, and adds its rows as lines such as "2026-03-14 -1250 GROCER". */
export async function readTable(content, options = {}) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const file = await readStatementFile(bytes, {
    fileName: "bank.csv",
    currency: "EUR",
    today: "2026-12-25",
    ...options,
  });
  const rows = file.statements.flatMap((statement) => statement.rows);
  const lines = rows.map(
    (row) => `${row.date} ${row.amountMinor} ${row.description}${row.pending ? " (pending)" : ""}`,
  );
  return { ...worded(file), rows, lines, amounts: rows.map((row) => row.amountMinor), statement: file.statements[0] };
}
