import { minorToDecimal } from "../../../shared/base/money/amount.ts";
import { escapeMarkup, extentOf, type WrittenLedger } from "./ledger.ts";

export interface OfxDialect {
  xml?: boolean;
  oneLine?: boolean;
  lowerCase?: boolean;
  decimalComma?: boolean;
  newestFirst?: boolean;
  card?: boolean;
}

/** A ledger as an OFX file. */
export function writeOfx(ledger: WrittenLedger, dialect: OfxDialect = {}): string {
  const { from, to, closingMinor } = extentOf(ledger);
  const lineEnd = dialect.oneLine ? "" : "\r\n";
  const cased = (tag: string) => (dialect.lowerCase ? tag.toLowerCase() : tag);
  const group = (tag: string, content: string[]) => [`<${cased(tag)}>`, ...content, `</${cased(tag)}>`].join(lineEnd);
  const field = (tag: string, text = "") =>
    `<${cased(tag)}>${escapeMarkup(text)}${dialect.xml ? `</${cased(tag)}>` : ""}`;
  const day = (tag: string, date: string) => field(tag, `${date.replaceAll("-", "")}233000.000[-8:PST]`);
  const amount = (tag: string, minor: number) =>
    field(tag, minorToDecimal(minor, ledger.currency).replace(".", dialect.decimalComma ? "," : "."));

  const rows = ledger.rows.map((row, index) =>
    group("STMTTRN", [
      field("TRNTYPE", row.amountMinor < 0 ? "DEBIT" : "CREDIT"),
      day("DTPOSTED", row.date),
      amount("TRNAMT", row.amountMinor),
      field("FITID", `T${index + 1}`),
      field("NAME", row.payee),
      field("MEMO", row.memo),
    ]),
  );
  if (dialect.newestFirst) rows.reverse();

  const kind = dialect.card ? "CC" : "";
  const statement = group(`${kind}STMTRS`, [
    field("CURDEF", ledger.currency),
    dialect.card
      ? group("CCACCTFROM", [field("ACCTID", ledger.number)])
      : group("BANKACCTFROM", [field("BANKID", "1"), field("ACCTID", ledger.number), field("ACCTTYPE", "CHECKING")]),
    group("BANKTRANLIST", [day("DTSTART", from), day("DTEND", to), ...rows]),
    group("LEDGERBAL", [amount("BALAMT", closingMinor), day("DTASOF", to)]),
  ]);
  const messages = group(dialect.card ? "CREDITCARDMSGSRSV1" : "BANKMSGSRSV1", [
    group(`${kind}STMTTRNRS`, [statement]),
  ]);
  const header = dialect.xml
    ? '<?xml version="1.0" encoding="UTF-8"?>\r\n<?OFX OFXHEADER="200" VERSION="220"?>\r\n'
    : "OFXHEADER:100\r\nDATA:OFXSGML\r\nVERSION:102\r\nENCODING:UTF-8\r\nCHARSET:NONE\r\n\r\n";
  return header + group("OFX", [messages]);
}
