import type { CategoryId } from "../../base/categories/tree.ts";
import { memoize } from "../../base/collections/memoize.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Calendar } from "./calendar.ts";
import type { AccountScript, Line, Move } from "./script.ts";

/** A generated bank row, with its true category, merchant and other leg. */
export interface DemoRow {
  /** The account's name. */
  account: string;
  date: IsoDate;
  /** The day of a card purchase. */
  otherDate?: IsoDate;
  amountMinor: Minor;
  description: string;
  pending: boolean;
  category: CategoryId;
  /** Null for a move between the household's own accounts. */
  merchant: string | null;
  transferWith?: DemoRow;
  /** The line of the household's tables that it comes from. */
  source?: Line | Move;
}

export type Book = ReturnType<typeof openBook>;

/** The rows written so far, and the balances that they lead to. */
export function openBook(calendar: Calendar) {
  const rows: DemoRow[] = [];
  const netByDay = memoize((_account: string) => new Map<IsoDate, Minor>());

  return {
    calendar,
    rows,

    /** Adds the rows, or none of them if one falls outside the demo's days: a transfer never has one leg. */
    post(...added: DemoRow[]): void {
      if (added.some(({ date }) => date < calendar.first || date > calendar.today)) return;
      for (const row of added) {
        rows.push(row);
        const net = netByDay(row.account);
        if (!row.pending) net.set(row.date, (net.get(row.date) ?? 0) + row.amountMinor);
      }
    },

    /** The booked balance at the end of each day. */
    balances(account: AccountScript): { date: IsoDate; amountMinor: Minor }[] {
      const net = netByDay(account.details.name);
      let amountMinor = account.openingMinor;
      return calendar.days.map(({ date }) => {
        amountMinor += net.get(date) ?? 0;
        return { date, amountMinor };
      });
    },
  };
}
