import { sumBy } from "../../base/collections/group.ts";
import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Statement } from "../../base/money/statement.ts";
import { summarise } from "../store/import-record.ts";
import type { KnownAccount } from "./known-accounts.ts";
import type { NearbyRow, NearbyRows } from "./nearby-rows.ts";

/** An export's closing balance, its first day, and a way to add up its rows after a day. */
interface Closing {
  date: IsoDate;
  amountMinor: Minor;
  from: IsoDate;
  sumAfter(day: IsoDate): Minor;
}

// A large row may be missing for every few days between two exports. After a fortnight, any balance is possible.
const DAYS_PER_LARGE_ROW = 4;
const TOUCHING_DAYS = 14;

/**
 * Compares a statement's balance with those of an account's earlier or later imports. It `follows` if the rows between
 * explain the difference to the cent, and `breaks` if no missing rows could.
 */
export function balanceLinkOf(account: KnownAccount, statement: Statement, nearby: NearbyRows) {
  const { first, sumMinor } = summarise(statement.rows);
  if (!statement.balance || !first) return "unknown";
  const booked = statement.rows.filter(({ pending }) => !pending);
  const offered = closingOf(statement.balance, statement.period?.from ?? first, sumMinor, booked);
  const gaps = account.records.flatMap(({ from, summary, details: { balance } }) => {
    if (!balance || !from) return [];
    const held = closingOf(balance, from, summary.sumMinor, nearby.held);
    const [earlier, later] = held.date <= offered.date ? [held, offered] : [offered, held];
    const sums = [later.sumAfter(earlier.date), ...(later.from === earlier.date ? [later.sumAfter("")] : [])];
    // A debt may have been written either way round.
    const off = (sum: Minor) => Math.abs(Math.abs(later.amountMinor - sum) - Math.abs(earlier.amountMinor));
    return { off: Math.min(...sums.map(off)), days: daysBetween(earlier.date, later.from), at: earlier.amountMinor };
  });
  // Any two accounts can be empty.
  if (gaps.some(({ off, at }) => off === 0 && at !== 0)) return "follows";
  const sizes = [...nearby.held, ...nearby.offered].map(({ amountMinor }) => Math.abs(amountMinor));
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const touching = gaps.filter(({ days }) => days <= TOUCHING_DAYS);
  const isTooFar = ({ off, days }: (typeof gaps)[number]) => off > largest * Math.max(1, days / DAYS_PER_LARGE_ROW);
  return touching.length > 0 && touching.every(isTooFar) ? "breaks" : "unknown";
}

function closingOf(
  balance: Pick<Closing, "date" | "amountMinor">,
  from: IsoDate,
  total: Minor,
  rows: NearbyRow[],
): Closing {
  const sumAfter = (day: IsoDate) =>
    day < from ? total : sumBy(rows, ({ date, amountMinor }) => (date > day && date <= balance.date ? amountMinor : 0));
  return { ...balance, from, sumAfter };
}
