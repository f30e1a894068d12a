import { oncePer } from "../../../base/collections/memoize.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Format, Reading, ReadOptions, Source, Statement, StatementRow } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import { emptyNotes, mergeStatements } from "../structured/merge.ts";
import { readEach } from "../unreadable.ts";
import { elementAt, readElements, textAt, type XmlElement } from "../xml/elements.ts";
import { type EntryContext, rowsOf, statusOf } from "./entry.ts";
import { statedCurrency, statementOf } from "./statement.ts";
import { currencyIn, numberOf } from "./values.ts";

const SIGNATURE = /<(?:[\w.-]{1,40}:)?BkToCstmr(?:Stmt|AcctRpt|DbtCdtNtfctn)/;
const REPORTS = new Set(["Stmt", "Rpt", "Ntfctn"]);
const NOT_BOOKED = new Map([
  ["INFO", "given for information only, and not booked"],
  ["FUTR", "planned for a later day, and not booked yet"],
]);

/** ISO 20022's account report, statement and notification (camt.052, 053 and 054), in any version. */
export const camt: Format = {
  name: "camt",
  recognises: ({ text }) => SIGNATURE.test(text.slice(0, 65_536)),
  read,
};

function read({ text }: Source, options: ReadOptions): Reading {
  const { fileName } = options;
  const notes = emptyNotes();
  const parts: Statement[] = [];
  let entries: { rows: StatementRow[]; currency?: Currency } = { rows: [] };

  const contextOf = oncePer(
    (report: XmlElement): EntryContext => ({
      currency: statedCurrency(report) ?? options.currency,
      ownAccount: numberOf(elementAt(report, "Acct")),
      createdOn: textAt(report, "CreDtTm"),
    }),
  );

  function takeEntry(entry: XmlElement, report: XmlElement): void {
    if (!REPORTS.has(report.name)) {
      throw fileError(fileName, entry.line, "this entry stands outside any statement. Download the file again.");
    }
    entries.currency ??= currencyIn(elementAt(entry, "Amt"));
    const reason = NOT_BOOKED.get(statusOf(entry));
    if (reason) notes.skipped.push({ line: entry.line, reason });
    else {
      const [rows = []] = readEach([entry], () => rowsOf(entry, contextOf(report)), notes.unreadable);
      for (const row of rows) entries.rows.push(row);
    }
  }

  readElements(text, fileName, (element, parent) => {
    if (element.name === "Ntry") takeEntry(element, parent);
    else if (REPORTS.has(element.name)) {
      parts.push(statementOf(element, entries, options, notes));
      entries = { rows: [] };
    } else return false;
    return true;
  });

  if (parts.length === 0) {
    throw fileError(fileName, null, "this CAMT file holds no statement. Export an account's transactions.");
  }
  notes.reading.push("Rows take their booking date. A batch is split when its payments add up to it.");
  return mergeStatements(parts, notes);
}
