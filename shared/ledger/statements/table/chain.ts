import type { Minor } from "../../../base/money/amount.ts";

/** A booked row as the running balance sees it. */
export interface Link {
  amount: Minor;
  balance: Minor | null;
  /** Figures that were rounded one by one can miss each other by a cent. */
  isRounded?: boolean;
}

/** How well running balances follow from the amounts, in one order of the rows. */
export interface Fit<Item> {
  links: Item[];
  /** Steps in which the balance moves by the amount. */
  along: number;
  /** Steps in which the balance moves by the amount, but the other way. */
  against: number;
  /** The rows at which the balance moves by some other amount. */
  breaks: Item[];
}

/** Follows the running balance through rows that are taken to be oldest first. Not every row needs one. */
export function fitOf<Item extends Link>(links: Item[]): Fit<Item> {
  const fit: Fit<Item> = { links, along: 0, against: 0, breaks: [] };
  let previous: Minor | null = null;
  let moved = 0;
  for (const link of links) {
    moved += link.amount;
    if (link.balance === null) continue;
    if (previous !== null) {
      const step = link.balance - previous;
      if (Math.abs(Math.abs(step) - Math.abs(moved)) > (link.isRounded ? 1 : 0)) fit.breaks.push(link);
      else if (step * moved !== 0) fit[step * moved > 0 ? "along" : "against"]++;
    }
    previous = link.balance;
    moved = 0;
  }
  return fit;
}

/** The order in which the balances fit best; the earliest of equals. */
export function bestFit<Item extends Link>(orders: Item[][]): Fit<Item> {
  return orders.map(fitOf).reduce((best, fit) => (scoreOf(fit) > scoreOf(best) ? fit : best));
}

/** The better fit of rows as they stand and reversed. */
export function fitEitherWay<Item extends Link>(links: Item[]): Fit<Item> {
  return bestFit([links, links.toReversed()]);
}

/** Higher for a better fit. A balance that moves with the amounts wins a tie with one that moves against them. */
export function scoreOf({ along, against }: Fit<Link>): number {
  return along + against * 0.999;
}

/** Whether more of the steps fit than chance would explain. */
export function isProof({ along, against, breaks }: Fit<Link>): boolean {
  return along + against > 0 && along + against >= breaks.length;
}
