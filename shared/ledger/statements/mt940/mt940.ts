import type { ReadOptions, Statement } from "../../../base/money/statement.ts";
import type { Format, Reading, Source } from "../format.ts";
import { checkRowCount } from "../limits.ts";
import { Report } from "../report.ts";
import { mergeStatements } from "../structured/merge.ts";
import { linesOf, messagesOf, tagOf } from "./fields.ts";
import { statementOf } from "./statement.ts";

/** SWIFT's customer statement (MT940) and interim report (MT942). */
export const mt940: Format = { name: "mt940", recognises, read };

function recognises({ text }: Source): boolean {
  const kinds = new Set(linesOf(text.slice(0, 8192)).map((line) => tagOf(line)?.slice(0, 2)));
  return (kinds.has("20") || kinds.has("25")) && ["60", "61", "34"].some((kind) => kinds.has(kind));
}

function read({ text }: Source, options: ReadOptions): Reading {
  const notes = new Report();
  const parts: Statement[] = [];
  let rows = 0;
  for (const message of messagesOf(text)) {
    rows += message.entries.length;
    checkRowCount(options.fileName, rows);
    parts.push(statementOf(message, parts.at(-1), options, notes));
  }
  notes.explain("read.mt940");
  return mergeStatements(parts, notes);
}
