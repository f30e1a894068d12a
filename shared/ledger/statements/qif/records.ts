import type { Cell } from "../format.ts";
import { checkRowCount } from "../limits.ts";

/** The lines between two carets. */
export interface QifRecord {
  line: number;
  /** The first value of each one-letter code. */
  fields: Record<string, Cell | undefined>;
  /** The `$` lines: the amounts of a transaction's splits. */
  splits: Cell[];
}

/** A `!` header and the records under it. */
export interface QifSection {
  /** In lower case and without spaces, such as `type:otha` or `account`. */
  header: string;
  records: QifRecord[];
}

const HEADER = /^!(?:type|account|option|clear)/i;

/** A file's sections. One that has no header is a bank account's. */
export function sectionsOf(text: string, fileName: string): QifSection[] {
  let section: QifSection = { header: "type:bank", records: [] };
  const sections = [section];
  let record: QifRecord | undefined;

  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    const content = written.trim();
    if (content === "") continue;
    const code = content.charAt(0);
    if (code === "^") record = undefined;
    else if (HEADER.test(content)) {
      record = undefined;
      const header = content.slice(1).toLowerCase().replaceAll(/\s/g, "");
      // Options switch how Quicken imports, and leave the section as it is.
      if (/^(?:option|clear)/.test(header)) continue;
      section = { header, records: [] };
      sections.push(section);
    } else {
      const cell = { line: index + 1, text: content.slice(1).trim() };
      if (!record || startsAnother(record, code, cell.text)) {
        record = { line: cell.line, fields: {}, splits: [] };
        checkRowCount(fileName, section.records.push(record));
      }
      if (code === "$") record.splits.push(cell);
      if (cell.text) record.fields[code] ??= cell;
    }
  }
  return sections;
}

// Where a caret is missing, a second date or amount must not vanish into the record before.
function startsAnother({ fields }: QifRecord, code: string, text: string): boolean {
  return (code === "D" || code === "T") && fields[code] !== undefined && /^[-+\d]/.test(text);
}
