import { type Message, message } from "../../../base/messages/message.ts";
import type { ReadOptions } from "../../../base/money/statement.ts";
import { shorten } from "../../../base/text/words.ts";
import { fileError } from "../file-error.ts";
import type { Format, Reading, Source } from "../format.ts";
import { Report } from "../report.ts";
import { meaningful } from "../structured/description.ts";
import { mergeStatements } from "../structured/merge.ts";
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
    throw fileError(options.fileName, failure.line, "bad_file.bank_error", { error: explain(failure) });
  }
  if (statements.length === 0) throw fileError(options.fileName, null, "bad_file.no_statement", { format: "OFX" });

  const notes = new Report();
  notes.explain("read.ofx");
  for (const status of failures) notes.warn("misread.bank_error", { line: status.line, error: explain(status) });
  if (ending === "statement") notes.warn("misread.no_end");

  const bank = meaningful(general.find(({ tag }) => tag === "FI")?.ORG);
  const parts = statements.map((statement) => statementOf(statement, options, notes));
  for (const { account } of parts) account.bank = bank;
  return mergeStatements(parts, notes);
}

function explain(status: OfxRecord): Message {
  const [code, text] = [meaningful(status.CODE) ?? "unknown", meaningful(status.MESSAGE) ?? ""];
  return message("read.ofx_status", { code: shorten(code, 10), text: shorten(text, 200), hasText: text !== "" });
}
