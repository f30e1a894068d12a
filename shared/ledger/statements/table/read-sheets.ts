import { compareText, groupBy, sumBy } from "../../../base/collections/group.ts";
import type { Reading, ReadOptions, Statement } from "../../../base/money/statement.ts";
import { fileError, notAStatement } from "../file-error.ts";
import { isDate } from "../values/written-date.ts";
import { writtenNumber } from "../values/written-number.ts";
import { columnsOf } from "./columns.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { readTable } from "./read-table.ts";
import { Report } from "./report.ts";
import type { Row, Sheet } from "./row.ts";
import { namesSummary } from "./row-words.ts";
import { sectionsOf } from "./sections.ts";
import { type Title, titleOf } from "./title.ts";
import type { TitledSection } from "./triage.ts";
import { phraseOf } from "./vocabulary.ts";
import { addYears } from "./yearless-dates.ts";

/** The statements in rows of cells, wherever they came from. `facts` open the account of how the file was read. */
export function readSheets(sheets: Sheet[], options: ReadOptions, facts: string[]): Reading {
  const report = new Report();
  report.reading.push(...facts);
  for (const sheet of sheets) addYears(sheet, options);
  const sections = titledSections(sheets, options);
  const tables = [...groupBy(sections, signatureOf).values()].map((own) => ({ own, layout: layoutFor(own, options) }));
  // Beside a table with descriptions, one without is a summary.
  const hasDescribed = tables.some(({ layout }) => layout?.texts[0]);
  const statements = tables.flatMap(({ own, layout }) => {
    if (layout && (layout.texts[0] || !hasDescribed)) {
      report.reading.push(whereIs(own[0] as TitledSection));
      return readTable(own, layout, options, report);
    }
    for (const row of own.flatMap(({ body }) => body)) {
      if (!layout && row.cells.some(isDate) && row.cells.some(isMoney) && !row.cells.some(namesSummary))
        report.unreadable(row, "its table has no column of dates or of amounts");
      else report.skip(row, "not a transaction");
    }
    return [];
  });
  const count = sumBy(statements, ({ rows }) => rows.length);
  if (count === 0 && !tables.some(({ layout }) => layout)) throw noTable(sections, options.fileName);
  for (const { name } of sheets.filter((sheet) => !sections.some((section) => section.sheet === sheet))) {
    report.reading.push(`Sheet "${name}" holds no transactions.`);
  }
  const { skipped, unreadableRows: unreadable, warnings, reading } = report;
  return {
    statements: merged(statements),
    skipped,
    unreadable,
    warnings: [...new Set(warnings)],
    reading: [...new Set(reading)],
  };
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

function whereIs({ sheet, header, body }: TitledSection): string {
  const where = sheet.name ? ` of sheet "${sheet.name}"` : "";
  return header
    ? `The header is on line ${header.line}${where}.`
    : `No header: rows start on line ${body[0]?.line}${where}.`;
}

function noTable(sections: TitledSection[], fileName: string) {
  const section = sections.find(({ header }) => header);
  if (section && section.body.length === 0) {
    return fileError(
      fileName,
      null,
      "the file has a header but no transactions. Export another period.",
      "no_transactions",
    );
  }
  const row: Row | undefined = section?.body[0];
  if (!row || row.cells.some(isDate)) return notAStatement(fileName, "it has no table of dates and amounts");
  return fileError(
    fileName,
    row.line,
    "no cell here is a full date, such as 2026-03-31. If only the year is missing, add a first line that gives the period, such as 2026-03-01 to 2026-03-31. Otherwise export the file again.",
  );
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
