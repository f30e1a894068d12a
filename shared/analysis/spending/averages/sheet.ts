import type { CategoryId } from "../../../base/categories/tree.ts";
import { groupBy } from "../../../base/collections/group.ts";
import { leastBy } from "../../../base/collections/least.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { isOneOff, summariseFlows } from "../../scope/flows.ts";

/** The spending of one month in one category on one account, without one-offs. */
export interface Cell {
  category: CategoryId;
  account: Account;
  /** Positive, net of refunds. */
  spent: Minor;
  entries: Entry[];
}

/** One month's booked entries in one currency, sorted once for every report that compares months. */
export interface Sheet {
  month: IsoMonth;
  entries: Entry[];
  flows: ReturnType<typeof summariseFlows>;
  /** With `oneOffs`, all of the month's spending. */
  cells: Cell[];
  oneOffs: Entry[];
}

/** Sorts a month's booked entries into a sheet. */
export function sheetOf(month: IsoMonth, entries: Entry[]): Sheet {
  const spending = entries.filter(({ flow }) => flow === "spending");
  const routine = spending.filter((entry) => !isOneOff(entry));
  const cells = [...groupBy(routine, ({ category }) => category)].flatMap(([category, all]) =>
    [...groupBy(all, ({ transaction }) => transaction.account)].map(([account, own]) => ({
      category,
      account,
      spent: spentOn(own),
      entries: own,
    })),
  );
  return { month, entries, flows: summariseFlows(entries), cells, oneOffs: spending.filter(isOneOff) };
}

/** The spending among some entries: positive, net of refunds. */
export function spentOn(entries: readonly Entry[]): Minor {
  return summariseFlows(entries).spending;
}

/** The largest payments among some entries, largest first. Ties keep their order. */
export function largestPayments(entries: readonly Entry[], count: number): Entry[] {
  const payments = entries.filter(({ flow, amountMinor }) => flow === "spending" && amountMinor < 0);
  return leastBy(payments, count, ({ amountMinor }) => amountMinor);
}
