import { memoize } from "../../../base/collections/memoize.ts";
import type { Column } from "./columns.ts";
import type { Entry } from "./entry.ts";
import type { Layout } from "./layout.ts";
import { cellAt } from "./row.ts";
import { type Side, sideOf, signedAs } from "./row-words.ts";
import { hasQuantity } from "./trades.ts";
import { anyOf, firstMatch, phraseOf } from "./vocabulary.ts";

const TRADE_SIDES: [Side, RegExp][] = [
  [
    "debit",
    anyOf("buy bought purchase kauf sparplan achat acquisto compra koop aankoop kop kopt kjop kob osto kupno nakup"),
  ],
  ["credit", anyOf("sell sold sale verkauf vente vendita venta venda verkoop salj salt salg myynti sprzedaz prodej")],
];

/** Whether a text speaks of buying or of selling. */
export function tradeSideIn(text: string): Side | undefined {
  return firstMatch(TRADE_SIDES, phraseOf(text));
}

/** Gives rows the sign of their action, in a table that writes purchases as money in or sales as money out. */
export function signByAction(entries: Entry[], { trades, columns, type }: Layout): void {
  if (!trades) return;
  const worded = columns.filter((column) => column.kind === "text" && !trades.identifiers.includes(column));
  const sideIn = memoize(tradeSideIn);
  const traded = entries.filter(({ row }) => hasQuantity(row, trades));
  const sidesIn = (column: Column) => {
    const sides = traded.map((entry) => [entry, sideIn(cellAt(entry.row, column))] as const);
    return new Map(sides.filter(([, side]) => side));
  };
  // The column that speaks of most trades is the action's, whatever its header.
  const [sides = new Map<Entry, Side>()] = worded.map(sidesIn).sort((a, b) => b.size - a.size);
  // In a signed table, the odd purchase that brings money in is a cancelled one.
  const isMostlyWrong = (side: Side) => {
    const own = [...sides].filter(([, its]) => its === side);
    return own.filter(([{ amount }]) => amount > 0 === (side === "debit")).length * 2 > own.length;
  };
  if (!isMostlyWrong("debit") && !isMostlyWrong("credit")) return;
  for (const entry of entries) {
    const isPaidOut = entry.amount > 0 && sideOf(cellAt(entry.row, trades.action ?? type)) === "debit";
    const side = sides.get(entry) ?? (isPaidOut ? "debit" : undefined);
    if (side) entry.amount = signedAs(side, entry.amount);
  }
}
