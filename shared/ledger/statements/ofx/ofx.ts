import type { Format, Reading, ReadOptions, Source } from "../../../base/money/statement.ts";
import { shorten } from "../../../base/text/words.ts";
import { fileError } from "../file-error.ts";
import { meaningful } from "../structured/description.ts";
import { emptyNotes, mergeStatements } from "../structured/merge.ts";
import { cutShort } from "../xml/scan.ts";
import { fieldOf, type OfxRecord, parseOfx } from "./document.ts";
import { statementOf } from "./statement.ts";

/** Open Financial Exchange in its SGML and XML forms, which Quicken calls QFX and QuickBooks QBO. */
export const ofx: Format = {
  name: "ofx",
  recognises: ({ text }) => /<(?:\w+:)?OFX[\s>]|^\s*OFXHEADER\s*:/i.test(text.slice(0, 8192)),
  read,
};

function read({ text }: Source, options: ReadOptions): Reading {
  const { statements, general, ending, lastLine } = parseOfx(text, options.fileName);
  if (!ending) throw cutShort(options.fileName, lastLine);

  const failures = general.filter((record) => fieldOf(record, "SEVERITY")?.toUpperCase() === "ERROR");
  const [failure] = failures;
  if (failure && statements.every(({ records }) => records.every(({ tag }) => tag.endsWith("ACCTFROM")))) {
    const problem = `the bank sent an error in place of a statement: ${explain(failure)}. Download it again.`;
    throw fileError(options.fileName, failure.line, problem);
  }
  if (statements.length === 0) {
    throw fileError(options.fileName, null, "this OFX file holds no statement. Export an account's transactions.");
  }

  const notes = emptyNotes();
  notes.reading.push("Rows take their posting date as written, whatever its time zone.");
  notes.warnings = failures.map((status) => `The bank reports an error at line ${status.line}: ${explain(status)}.`);
  if (ending === "statement") notes.warnings.push("The file lacks its closing tag. Check that no account is missing.");

  const bank = meaningful(general.find(({ tag }) => tag === "FI")?.ORG);
  const parts = statements.map((statement) => statementOf(statement, options, notes));
  for (const { account } of parts) account.bank = bank;
  return mergeStatements(parts, notes);
}

function explain(status: OfxRecord): string {
  const code = `code ${shorten(meaningful(status.CODE) ?? "unknown", 10)}`;
  const message = meaningful(status.MESSAGE);
  return message ? `"${shorten(message, 200)}" (${code})` : code;
}
