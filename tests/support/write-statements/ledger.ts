import fc from "fast-check";
import { addDays } from "../../../shared/base/dates/dates.ts";

/** One account's rows, oldest first, for a writer to put in a bank's format. */
export interface WrittenLedger {
  number: string;
  currency: string;
  openingMinor: number;
  rows: WrittenRow[];
}

export interface WrittenRow {
  date: string;
  amountMinor: number;
  payee: string;
  memo?: string;
}

const PAYEES = ["Crêperie du Bœuf", "M&S <Food>", 'O\'Neill "Bar"', "Müller GmbH", "7-ELEVEN 0231", "A/B: 50% ^ off"];
const MEMOS = ["Rent for flat 2", "Invoice 2026/114, second part, with thanks from all of us at the workshop", "№ 5 €"];

const rows = fc.record({
  date: fc.integer({ min: 0, max: 800 }).map((days) => addDays("2024-01-01", days)),
  amountMinor: fc.integer({ min: -99_999_999, max: 99_999_999 }),
  payee: fc.constantFrom(...PAYEES),
  memo: fc.option(fc.constantFrom(...MEMOS), { nil: undefined }),
});

/** Any ledger: currencies with 0, 2 and 3 decimals, and text with each format's special characters. */
export const anyLedger: fc.Arbitrary<WrittenLedger> = fc.record({
  number: fc.constantFrom("NL15TEST0000000003", "000100"),
  currency: fc.constantFrom("EUR", "USD", "JPY", "KWD"),
  openingMinor: fc.integer({ min: -9_999_999, max: 9_999_999 }),
  rows: fc
    .array(rows, { minLength: 1, maxLength: 25 })
    .map((list) => list.toSorted((a, b) => a.date.localeCompare(b.date))),
});

/** The ledger's first and last day, and its balance on the last. */
export function extentOf({ rows, openingMinor }: WrittenLedger) {
  return {
    from: rows[0]?.date ?? "2026-01-01",
    to: rows.at(-1)?.date ?? "2026-01-01",
    closingMinor: rows.reduce((sum, row) => sum + row.amountMinor, openingMinor),
  };
}

/** Text as XML and SGML hold it. */
export function escapeMarkup(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
