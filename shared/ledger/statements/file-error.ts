import { UserError } from "../../base/errors/user-error.ts";

/** Why a file cannot be read: the place, then the cause and the way out. */
export function fileError(fileName: string, line: number | null, problem: string, code = "bad_file"): UserError {
  return new UserError(code, `${fileName}${line === null ? "" : `, line ${line}`}: ${problem}`);
}

/** The one line for a file that is something else. `why` completes "this is not a bank statement: …". */
export function notAStatement(fileName: string, why: string): UserError {
  const wayOut = "Export one from your bank as CSV, XLSX, OFX, QIF, CAMT or MT940.";
  return fileError(
    fileName,
    null,
    `this is not a bank statement that can be read: ${why}. ${wayOut}`,
    "not_a_statement",
  );
}
