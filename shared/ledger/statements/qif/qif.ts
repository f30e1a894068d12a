import type { ReadOptions } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import type { Cell, Format, Reading, Source } from "../format.ts";
import { Report } from "../report.ts";
import { mergeStatements } from "../structured/merge.ts";
import { inferAmounts } from "../values/amounts.ts";
import type { DateClue } from "../values/date-clues.ts";
import { inferDates } from "../values/dates.ts";
import { sectionsOf } from "./records.ts";
import { registersOf } from "./registers.ts";
import { amountCells } from "./row.ts";
import { statementOf } from "./statement.ts";

/** The Quicken Interchange Format. */
export const qif: Format = { name: "qif", recognises, read };

function recognises({ text }: Source): boolean {
  const start = text.slice(0, 4096);
  if (/^[ \t]*!(?:Type ?:|Account\b|Option ?:)/im.test(start)) return true;
  return [/^D ?\d/m, /^[TU] *[-+]?\d/m, /^\^\s*$/m].every((line) => line.test(start));
}

function read({ text }: Source, options: ReadOptions): Reading {
  const notes = new Report();
  const registers = registersOf(sectionsOf(text, options.fileName), notes);
  if (registers.length === 0) throw fileError(options.fileName, null, "bad_file.no_register");

  const records = registers.flatMap((register) => register.records);
  const dateCells = records.flatMap(({ fields }) => fields.D ?? []);
  const witnesses = registers.flatMap(({ account }) => account["/"] ?? []);
  const dates = inferDates(dateCells, options, { witnesses, clues: () => quickenClues(dateCells, options) });
  const amounts = inferAmounts(records.flatMap(amountCells), options);
  notes.add(dates);
  notes.add(amounts);

  const parts = registers.map((register) => statementOf(register, { dates, amounts }, options, notes));
  return mergeStatements(parts, notes);
}

// Quicken's British and Australian editions pad their dates too, but put the day first.
function quickenClues(cells: Cell[], { currency }: ReadOptions): DateClue[] {
  const isQuicken = cells.some(({ text }) => /\/ \d|'/.test(text));
  return isQuicken && currency === "USD" ? [{ order: "mdy", reason: "quicken" }] : [];
}
