import { INTERNAL } from "../../base/categories/tree.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { roundHalfAway } from "../../base/money/amount.ts";
import type { Entry } from "./entries.ts";

const WITHDRAWAL = "cash.atm_withdrawal";
const DAYS_IN_A_WALLET = 60;

// A withdrawal can be booked a few days after the notes were spent.
const DAYS_TO_BOOK = 3;

/**
 * Turns the part of each withdrawal that typed cash purchases account for into a transfer, so that the money counts
 * once. The rest stays spending. Each purchase draws on the latest withdrawals.
 */
export function withCashSpent(entries: Entry[]): Entry[] {
  const purchases = entries.filter((entry) => entry.transaction.account.type === "cash" && isSpent(entry));
  if (purchases.length === 0) return entries;
  const withdrawals = entries.filter(
    (entry) => entry.category === WITHDRAWAL && entry.transaction.account.type !== "cash" && isSpent(entry),
  );
  const drawn = drawOn(withdrawals, purchases);
  return entries.flatMap((entry) => splitOff(entry, drawn.get(entry) ?? 0));
}

function isSpent({ flow, originalMinor, transaction }: Entry): boolean {
  return flow === "spending" && originalMinor < 0 && !transaction.pending;
}

/** How much of each withdrawal the purchases used. Both lists are oldest first. */
function drawOn(withdrawals: Entry[], purchases: Entry[]): Map<Entry, number> {
  const drawn = new Map<Entry, number>();
  const left = (withdrawal: Entry) => -withdrawal.originalMinor - (drawn.get(withdrawal) ?? 0);
  let start = 0;
  let end = 0;
  for (const purchase of purchases) {
    const ageOf = (withdrawal: Entry | undefined) =>
      withdrawal ? daysBetween(withdrawal.date, purchase.date) : Number.NaN;
    while (ageOf(withdrawals[start]) > DAYS_IN_A_WALLET) start++;
    while (ageOf(withdrawals[end]) >= -DAYS_TO_BOOK) end++;
    const near = withdrawals
      .slice(start, end)
      .filter(({ transaction }) => transaction.currency === purchase.transaction.currency);
    const before = near.filter(({ date }) => date <= purchase.date);
    let owed = -purchase.originalMinor;
    for (const withdrawal of [...before.reverse(), ...near.slice(before.length)]) {
      const part = Math.min(owed, left(withdrawal));
      drawn.set(withdrawal, (drawn.get(withdrawal) ?? 0) + part);
      owed -= part;
    }
  }
  return drawn;
}

function splitOff(entry: Entry, drawn: number): Entry | Entry[] {
  if (drawn === 0) return entry;
  const amountMinor = roundHalfAway((entry.amountMinor * drawn) / -entry.originalMinor);
  const moved: Entry = { ...entry, amountMinor, originalMinor: -drawn, category: INTERNAL, flow: "transfer" };
  const rest = { ...entry, amountMinor: entry.amountMinor - amountMinor, originalMinor: entry.originalMinor + drawn };
  return rest.originalMinor === 0 ? moved : [rest, moved];
}
