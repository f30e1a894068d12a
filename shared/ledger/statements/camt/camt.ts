import { oncePer } from "../../../base/collections/memoize.ts";
import { message } from "../../../base/messages/message.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { ReadOptions, Statement, StatementRow } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import type { Format, Reading, Source } from "../format.ts";
import { Report } from "../report.ts";
import { mergeStatements } from "../structured/merge.ts";
import { readEach } from "../unreadable.ts";
import { elementAt, readElements, textAt, type XmlElement } from "../xml/elements.ts";
import { type EntryContext, rowsOf, statusOf } from "./entry.ts";
import { statedCurrency, statementOf } from "./statement.ts";
import { currencyIn, numberOf } from "./values.ts";

const SIGNATURE = /<(?:[\w.-]{1,40}:)?BkToCstmr(?:Stmt|AcctRpt|DbtCdtNtfctn)/;
const REPORTS = new Set(["Stmt", "Rpt", "Ntfctn"]);
const NOT_BOOKED = new Map([
  ["INFO", message("skipped.information")],
  ["FUTR", message("skipped.future")],
]);

/** ISO 20022's account report, statement and notification (camt.052, 053 and 054), in any version. */
export const camt: Format = {
  name: "camt",
  recognises: ({ text }) => SIGNATURE.test(text.slice(0, 65_536)),
  read,
};

function read({ text }: Source, options: ReadOptions): Reading {
  const { fileName } = options;
  const notes = new Report();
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
    if (!REPORTS.has(report.name)) throw fileError(fileName, entry.line, "bad_file.stray_entry");
    entries.currency ??= currencyIn(elementAt(entry, "Amt"));
    const reason = NOT_BOOKED.get(statusOf(entry));
    if (reason) notes.skip(entry, reason);
    else {
      const [rows = []] = readEach([entry], () => rowsOf(entry, contextOf(report)), notes);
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

  if (parts.length === 0) throw fileError(fileName, null, "bad_file.no_statement", { format: "CAMT" });
  notes.explain("read.camt");
  return mergeStatements(parts, notes);
}
