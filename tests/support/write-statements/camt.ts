import { minorToDecimal } from "../../../shared/base/money/amount.ts";
import { escapeMarkup, extentOf, type WrittenLedger } from "./ledger.ts";

export interface CamtDialect {
  message?: "052" | "053" | "054";
  version?: 2 | 4 | 8;
  prefix?: string;
  oneLine?: boolean;
}

const MESSAGES = {
  "052": ["BkToCstmrAcctRpt", "Rpt"],
  "053": ["BkToCstmrStmt", "Stmt"],
  "054": ["BkToCstmrDbtCdtNtfctn", "Ntfctn"],
} as const;

/** A ledger as a CAMT file. A notification (054) has no balances. */
export function writeCamt(ledger: WrittenLedger, dialect: CamtDialect = {}): string {
  const { message = "053", version = 2, prefix } = dialect;
  const { from, to, closingMinor } = extentOf(ledger);
  const named = (name: string) => (prefix ? `${prefix}:${name}` : name);
  /** "A/B" is B inside A. */
  const tag = (path: string, ...content: string[]) =>
    path
      .split("/")
      .reduceRight(
        (inner, name) => `<${named(name)}>${inner}</${named(name)}>`,
        content.join(dialect.oneLine ? "" : "\n"),
      );
  const money = (minor: number) =>
    `<${named("Amt")} Ccy="${ledger.currency}">${minorToDecimal(Math.abs(minor), ledger.currency)}</${named("Amt")}>` +
    tag("CdtDbtInd", minor < 0 ? "DBIT" : "CRDT");
  const balance = (code: string, minor: number, date: string) =>
    tag("Bal", tag("Tp/CdOrPrtry/Cd", code), money(minor), tag("Dt/Dt", date));

  const entries = ledger.rows.map((row, index) => {
    const party = `RltdPties/${row.amountMinor < 0 ? "Cdtr" : "Dbtr"}/${version >= 8 ? "Pty/Nm" : "Nm"}`;
    return tag(
      "Ntry",
      money(row.amountMinor),
      tag(version >= 8 ? "Sts/Cd" : "Sts", "BOOK"),
      tag("BookgDt/Dt", row.date),
      tag("AcctSvcrRef", `T${index + 1}`),
      tag("NtryDtls/TxDtls", tag(party, escapeMarkup(row.payee)), tag("RmtInf/Ustrd", escapeMarkup(row.memo ?? ""))),
    );
  });

  const account = tag("Acct", tag(/^\d/.test(ledger.number) ? "Id/Othr/Id" : "Id/IBAN", ledger.number));
  const balances =
    message === "054" ? [] : [balance("OPBD", ledger.openingMinor, from), balance("CLBD", closingMinor, to)];
  const body = tag(MESSAGES[message].join("/"), account, ...balances, entries.join(dialect.oneLine ? "" : "\n"));
  const namespace = `xmlns${prefix ? `:${prefix}` : ""}="urn:iso:std:iso:20022:tech:xsd:camt.${message}.001.0${version}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<${named("Document")} ${namespace}>${body}</${named("Document")}>\n`;
}
