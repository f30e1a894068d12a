import { minorToDecimal } from "../../../shared/base/money/amount.ts";
import type { WrittenLedger } from "./ledger.ts";

export interface QifDialect {
  dates?: "dmy" | "mdy" | "quicken" | "iso";
  decimalComma?: boolean;
  grouped?: boolean;
  accountBlock?: boolean;
}

/** A ledger as a QIF file, which has no place for its number, currency or balance. */
export function writeQif(ledger: WrittenLedger, dialect: QifDialect = {}): string {
  const rows = ledger.rows.flatMap((row) => [
    `D${writtenDate(row.date, dialect)}`,
    `T${writtenAmount(minorToDecimal(row.amountMinor, ledger.currency), dialect)}`,
    `P${row.payee}`,
    `M${row.memo ?? ""}`,
    "^",
  ]);
  const account = dialect.accountBlock ? ["!Account", "NEveryday", "TBank", "^"] : [];
  return [...account, "!Type:Bank", ...rows, ""].join("\r\n");
}

function writtenDate(date: string, { dates = "mdy" }: QifDialect): string {
  const [year, month, day] = date.split("-");
  const quicken = `${Number(month)}/${String(Number(day)).padStart(2)}'${date.slice(2, 4)}`;
  return { dmy: `${day}/${month}/${year}`, mdy: `${month}/${day}/${year}`, quicken, iso: date }[dates];
}

function writtenAmount(decimal: string, { decimalComma, grouped }: QifDialect): string {
  const [whole = "", fraction] = decimal.split(".");
  const [mark, separator] = decimalComma ? [",", "."] : [".", ","];
  const digits = grouped ? whole.replace(/\B(?=(?:\d{3})+$)/g, separator) : whole;
  return fraction ? digits + mark + fraction : digits;
}
