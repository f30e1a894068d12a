import { checkRowCount } from "../limits.ts";
import { scanMarkup } from "../xml/scan.ts";

const FIELD_NAMES = [
  ...["TRNTYPE", "DTPOSTED", "DTUSER", "DTAVAIL", "DTTRAN", "TRNAMT", "FITID", "REFNUM", "CHECKNUM", "SIC"],
  ...["NAME", "EXTDNAME", "MEMO", "PAYEE", "CATEGORY", "CORRECTFITID", "CORRECTACTION"],
  ...["CURRENCY", "ORIGCURRENCY", "CURSYM", "CURRATE"],
  ...["CURDEF", "DTSTART", "DTEND", "ACCTID", "ACCTTYPE", "DESC", "BALAMT", "AVAILCASH", "DTASOF"],
  ...["ORG", "CODE", "SEVERITY", "MESSAGE"],
] as const;

type FieldName = (typeof FIELD_NAMES)[number];

/** An OFX aggregate, with the fields that we use from it and from those nested in it. An empty tag gives "". */
export type OfxRecord = { tag: string; line: number } & { [Name in FieldName]?: string };

/** One account's part of the file. */
export interface OfxStatement {
  head: OfxRecord;
  records: OfxRecord[];
}

/** An OFX file, taken apart. */
export interface OfxDocument {
  statements: OfxStatement[];
  /** The records outside any statement: the bank's name and its status messages. */
  general: OfxRecord[];
  /** The last tag that ended a statement or the file, if nothing of a statement came after it. */
  ending: "file" | "statement" | null;
  lastLine: number;
}

const tags = (names: string) => new Set(names.split(" "));

/** Movements of cash. */
export const TRANSACTIONS = tags("STMTTRN STMTTRNP LOANSTMTTRN");

/** What an investment statement says of securities. */
export const TRADES = tags(
  "BUYDEBT BUYMF BUYOPT BUYOTHER BUYSTOCK SELLDEBT SELLMF SELLOPT SELLOTHER SELLSTOCK CLOSUREOPT INCOME INVEXPENSE " +
    "JRNLFUND JRNLSEC MARGININTEREST REINVEST RETOFCAP SPLIT TRANSFER",
);

const FIELDS = new Map<string, FieldName>(FIELD_NAMES.map((name) => [name, name]));
const STATEMENTS = tags("STMTRS CCSTMTRS INVSTMTRS LOANSTMTRS");
const ACCOUNTS = tags("BANKACCTFROM CCACCTFROM INVACCTFROM LOANACCTFROM");
const DETAILS = tags("STATUS FI");
const SECTIONS = tags("BANKTRANLIST BANKTRANLISTP INVTRANLIST LOANTRANLIST");
const BALANCES = tags("LEDGERBAL AVAILBAL PRINBAL INVBAL BAL");

/**
 * Takes OFX apart without trusting its closing tags, which SGML lets banks leave out and which some misplace.
 * A record ends at its own closing tag or where the next one starts.
 */
export function parseOfx(text: string, fileName: string): OfxDocument {
  const document: OfxDocument = { statements: [], general: [], ending: null, lastLine: 1 };
  let statement: OfxStatement | undefined;
  let record: OfxRecord | undefined;
  let field: FieldName | undefined;

  function startStatement(tag: string, line: number): OfxStatement {
    const started = { head: { tag, line }, records: [] };
    document.statements.push(started);
    document.ending = null;
    record = undefined;
    return started;
  }

  function startsRecord(tag: string): boolean {
    if (TRANSACTIONS.has(tag) || BALANCES.has(tag)) return true;
    if (TRADES.has(tag)) return statement?.head.tag === "INVSTMTRS";
    return (ACCOUNTS.has(tag) || DETAILS.has(tag)) && !TRANSACTIONS.has(record?.tag ?? "");
  }

  scanMarkup(text, fileName, {
    open(name, line) {
      const tag = name.toUpperCase();
      document.lastLine = line;
      field = FIELDS.get(tag);
      const owner = record ?? statement?.head;
      if (field) {
        // The first of two values counts.
        if (!owner || owner[field]?.trim()) field = undefined;
        else owner[field] = "";
      } else if (STATEMENTS.has(tag)) statement = startStatement(tag, line);
      else if (SECTIONS.has(tag)) record = undefined;
      else if (startsRecord(tag)) {
        if (TRANSACTIONS.has(tag)) statement ??= startStatement("STMTRS", line);
        record = { tag, line };
        const list = statement && !DETAILS.has(tag) ? statement.records : document.general;
        checkRowCount(fileName, list.push(record));
      }
    },
    text(content) {
      const owner = record ?? statement?.head;
      if (field && owner) owner[field] += content;
    },
    close(name) {
      const tag = name.toUpperCase();
      field = undefined;
      if (tag === record?.tag || SECTIONS.has(tag)) record = undefined;
      if (tag !== "OFX" && !STATEMENTS.has(tag)) return;
      document.ending = tag === "OFX" ? "file" : "statement";
      statement = undefined;
      record = undefined;
    },
  });
  return document;
}

/** A field's trimmed text, unless it is missing or empty. */
export function fieldOf(record: OfxRecord | undefined, name: FieldName): string | undefined {
  return record?.[name]?.trim() || undefined;
}

/** The record that identifies a statement's account. */
export function accountRecord({ records }: OfxStatement): OfxRecord | undefined {
  return records.find(({ tag }) => ACCOUNTS.has(tag));
}
