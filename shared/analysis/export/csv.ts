import { minorToDecimal } from "../../base/money/amount.ts";
import { type Entry, isConverted } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** A column's heading, its value for an entry, and whether that is an amount rather than text. */
type Column = [heading: string, cell: (entry: Entry) => string | number | null | undefined, kind?: "amount"];

const COLUMNS: Column[] = [
  ["id", ({ transaction }) => transaction.id],
  ["date", ({ date }) => date],
  ["account", ({ transaction }) => transaction.account.name],
  ["amount", ({ originalMinor, transaction }) => minorToDecimal(originalMinor, transaction.currency), "amount"],
  ["currency", ({ transaction }) => transaction.currency],
  ["merchant", ({ transaction }) => transaction.merchant.name],
  ["description", ({ transaction }) => transaction.description],
  ["category", ({ transaction, category }) => (transaction.category === null ? null : category)],
  ["flow", ({ flow }) => flow],
  ["pending", ({ transaction }) => String(transaction.pending)],
  ["split", ({ transaction }) => String(transaction.parts !== null)],
  ["tags", ({ transaction }) => transaction.tags.join(", ")],
  ["note", ({ transaction }) => transaction.note],
  ["transfer_with", ({ transaction }) => transaction.transferWith?.id],
  [
    "converted_value",
    (entry) => (isConverted(entry) ? minorToDecimal(entry.amountMinor, entry.currency) : null),
    "amount",
  ],
  ["converted_to", (entry) => (isConverted(entry) ? entry.currency : null)],
  ["owner", ({ transaction }) => transaction.account.owner],
  ["counterparty", ({ transaction }) => transaction.counterparty],
  ["reference", ({ transaction }) => transaction.reference],
];

// Spreadsheets skip blanks before a formula's first sign, and some accept its full-width and small forms.
const FORMULA = /^[\t\r\n]|^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠﹦﹢﹣﹫−]/u;

/** One line for each transaction, or for each part of a split, so that a pivot table adds up by category. */
export function* csvLines(view: HouseholdView, { decimalComma }: { decimalComma?: boolean }): Generator<string> {
  const separator = decimalComma ? ";" : ",";
  const amountCell = (decimal: string) => (decimalComma ? decimal.replace(".", ",") : decimal);
  // Without the byte order mark, Excel reads accents as Windows-1252.
  yield `\ufeff${COLUMNS.map(([heading]) => heading).join(separator)}\r\n`;
  for (const entry of view.entries) {
    const cells = COLUMNS.map(([, cell, kind]) => {
      const value = String(cell(entry) ?? "");
      return kind === "amount" ? amountCell(value) : textCell(value);
    });
    yield `${cells.join(separator)}\r\n`;
  }
}

function textCell(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]|^\s|\s$/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
