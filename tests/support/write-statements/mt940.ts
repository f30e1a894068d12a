import { minorToDecimal } from "../../../shared/base/money/amount.ts";
import { extentOf, type WrittenLedger, type WrittenRow } from "./ledger.ts";

export interface Mt940Dialect {
  details?: "free" | "german" | "dutch";
  envelope?: boolean;
  rowsPerPage?: number;
}

const cut = (text: string, width: number) => text.match(new RegExp(`.{1,${width}}`, "g")) ?? [];
const day = (date: string) => date.replaceAll("-", "").slice(2);

const DETAILS = {
  free: ({ payee, memo = "" }: WrittenRow) => `${payee} ${memo}`,
  dutch: ({ payee, memo = "" }: WrittenRow) => `/BENM//NAME/${payee}/REMI/${memo}`,
  german: ({ payee, memo = "" }: WrittenRow) => {
    const purpose = cut(`SVWZ+${memo}`, 27).map((part, index) => `?2${index}${part}`);
    return `116${purpose.join("")}?32${payee}`;
  },
};

/** A ledger as an MT940 file. */
export function writeMt940(ledger: WrittenLedger, dialect: Mt940Dialect = {}): string {
  const { details = "free", rowsPerPage = ledger.rows.length } = dialect;
  const mark = (minor: number) => (minor < 0 ? "D" : "C");
  const size = (minor: number) => {
    const decimal = minorToDecimal(Math.abs(minor), ledger.currency);
    return decimal.includes(".") ? decimal.replace(".", ",") : `${decimal},`;
  };
  const balance = (minor: number, date: string) => `${mark(minor)}${day(date)}${ledger.currency}${size(minor)}`;

  const pages: string[] = [];
  let { openingMinor } = ledger;
  for (let start = 0; start < ledger.rows.length; start += rowsPerPage) {
    const rows = ledger.rows.slice(start, start + rowsPerPage);
    const { from, to, closingMinor } = extentOf({ ...ledger, rows, openingMinor });
    const lines = [
      `:20:STATEMENT\r\n:25:${ledger.number}\r\n:28C:1/${pages.length + 1}`,
      `:60${start === 0 ? "F" : "M"}:${balance(openingMinor, from)}`,
      ...rows.flatMap((row, index) => [
        `:61:${day(row.date)}${day(row.date).slice(2)}${mark(row.amountMinor)}${size(row.amountMinor)}NMSCNONREF//T${start + index + 1}`,
        `:86:${cut(DETAILS[details](row), 65).join("\r\n")}`,
      ]),
      `:62${start + rowsPerPage < ledger.rows.length ? "M" : "F"}:${balance(closingMinor, to)}`,
    ].join("\r\n");
    pages.push(
      dialect.envelope
        ? `{1:F01TESTNL2AXXXX0000000000}{2:I940TESTNL2AXXXXN}{4:\r\n${lines}\r\n-}{5:}`
        : `${lines}\r\n-`,
    );
    openingMinor = closingMinor;
  }
  return pages.join("\r\n");
}
