import { compareText, groupBy, sumBy } from "../../../base/collections/group.ts";
import type { Message } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import type { ReadOptions, Statement } from "../../../base/money/statement.ts";
import { fileError } from "../file-error.ts";
import type { Reading } from "../format.ts";
import { notAStatement } from "../other-files.ts";
import { Report } from "../report.ts";
import { isDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import { columnsOf } from "./columns.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { readTable } from "./read-table.ts";
import type { Row, Sheet } from "./row.ts";
import { namesSummary } from "./row-words.ts";
import { sectionsOf } from "./sections.ts";
import { type Title, titleOf } from "./title.ts";
import type { TitledSection } from "./triage.ts";
import { phraseOf } from "./vocabulary.ts";
import { addYears } from "./yearless-dates.ts";

/** The statements in rows of cells, wherever they came from. `reading` is what is known so far of how to read them. */
export function readSheets(sheets: Sheet[], options: ReadOptions, reading: Message[]): Reading {
  const report = new Report();
  report.add({ reading });
  for (const sheet of sheets) addYears(sheet, options);
  const sections = titledSections(sheets, options);
  const tables = [...groupBy(sections, signatureOf).values()].map((own) => ({ own, layout: layoutFor(own, options) }));
  // Beside a table with descriptions, one without is a summary.
  const hasDescribed = tables.some(({ layout }) => layout?.texts[0]);
  const statements = tables.flatMap(({ own, layout }) => {
    if (layout && (layout.texts[0] || !hasDescribed)) {
      const [{ sheet, header, body }] = own as [TitledSection];
      const where = { line: (header ?? body[0])?.line ?? 0, sheet: sheet.name ?? "", isNamed: Boolean(sheet.name) };
      report.explain(header ? "read.header" : "read.no_header", where);
      return readTable(own, layout, options, report);
    }
    for (const row of own.flatMap(({ body }) => body)) {
      if (!layout && row.cells.some(isDate) && row.cells.some(isMoney) && !row.cells.some(namesSummary))
        report.unreadable(row, message("unreadable.no_columns"));
      else report.skip(row, message("skipped.text"));
    }
    return [];
  });
  const count = sumBy(statements, ({ rows }) => rows.length);
  if (count === 0 && !tables.some(({ layout }) => layout)) throw noTable(sections, options.fileName);
  for (const { name } of sheets.filter((sheet) => !sections.some((section) => section.sheet === sheet))) {
    report.explain("read.empty_sheet", { sheet: name ?? "" });
  }
  return report.finish(merged(statements));
}

const isMoney = (cell: string) => /[.,]\d\d\b/.test(cell) && !isDate(cell) && writtenNumber(cell) !== null;

function titledSections(sheets: Sheet[], { currency }: ReadOptions): TitledSection[] {
  let facts: Title | undefined;
  return sheets.flatMap(sectionsOf).map((section) => {
    facts = titleOf(section, facts, currency);
    return { ...section, facts };
  });
}

function signatureOf({ header, body }: TitledSection): string {
  return header ? header.cells.map(phraseOf).join("|").replace(/\|+$/, "") : String(body[0]?.cells.length);
}

function layoutFor(sections: TitledSection[], { timeZone }: ReadOptions): Layout | null {
  const rows = sections.length === 1 ? (sections[0]?.body ?? []) : sections.flatMap(({ body }) => body);
  const header = sections[0]?.header;
  // Footers and totals would blur what the columns hold, so only dated rows are looked at, if there are any.
  const start = rows.slice(0, 200);
  const dated = start.filter(({ cells }) => cells.some(isDate));
  return layoutOf(columnsOf(header, dated.length * 3 > start.length ? dated.concat(rows.slice(200)) : rows, timeZone));
}

function noTable(sections: TitledSection[], fileName: string) {
  const section = sections.find(({ header }) => header);
  if (section?.body.length === 0) return fileError(fileName, null, "no_transactions.header_only");
  const row: Row | undefined = section?.body[0];
  if (!row || row.cells.some(isDate)) return notAStatement(fileName, "text");
  return fileError(fileName, row.line, "bad_file.no_dates");
}

/** Joins the statements that two tables give for one account, such as its pending and its booked rows. */
function merged(statements: Statement[]): Statement[] {
  const keyOf = ({ account, currency }: Statement) => `${currency} ${account.number ?? account.name}`;
  return [...groupBy(statements, keyOf).values()].map((parts) => {
    if (parts.length === 1) return parts[0] as Statement;
    const rows = parts.flatMap((part) => part.rows).sort((a, b) => compareText(a.date, b.date));
    const balances = parts.flatMap(({ balance }) => balance ?? []).sort((a, b) => compareText(a.date, b.date));
    return { ...(parts[0] as Statement), rows, period: undefined, balance: balances.at(-1) };
  });
}
