import { sumBy } from "../../base/collections/group.ts";
import { addDays, earlierOf, type IsoDate, laterOf } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import { LONGEST_HOLD_DAYS } from "../store/feeds/feed.ts";
import type { AccountFeed } from "./connector.ts";
import type { LinkedAccount } from "./linked-accounts.ts";

/** Nearly every bank gives 90 days on request. */
export const SURE_DAYS = 88;

const READ_BACK_EVERY_DAYS = 7;

/** The day from which to read an account that is known up to a day. */
export function restartAt(knownUntil: IsoDate): IsoDate {
  // A charge that posts late can be dated by its purchase, and so can a month of a card's rows at once.
  return addDays(knownUntil, -LONGEST_HOLD_DAYS);
}

/**
 * Whether to read all history again, for what the bank has changed further back. A service that reports no changes
 * keeps the day on which that was last done as its cursor.
 */
export function isTimeToReadBack(cursor: string | null, today: IsoDate): boolean {
  return cursor === null || cursor > today || cursor <= addDays(today, -READ_BACK_EVERY_DAYS);
}

/** The days for which a feed has every row. No bank says how far back it goes, so that is judged from the rows. */
export function periodOf(
  feed: AccountFeed,
  all: readonly AccountFeed[],
  linked: readonly LinkedAccount[],
): Period | null {
  const { extent, asOf: to, account } = feed;
  if (extent.kind === "partial") return null;
  const sure = addDays(to, -SURE_DAYS);
  const record = linked.find(({ key }) => key === feed.key)?.record;
  const recentStart = extent.kind === "window" && extent.from && extent.from >= sure ? extent.from : null;
  // If the bank refused to go back to the known days, the period starts no earlier than it was asked to.
  if (recentStart && recentStart > (record?.to ?? "")) return { from: earlierOf(oldestOf(feed), recentStart), to };
  // A quiet account's history goes as far as that of its busier neighbours.
  const depth = [
    ...all.filter((other) => other.account.bank === account.bank).map(oldestOf),
    ...linked.flatMap((other) => (other.details.bank === account.bank && other.record?.from) || []),
  ].reduce(earlierOf, to);
  const starts = [oldestOf(feed), laterOf(depth, sure), recentStart ?? to];
  if (extent.kind === "changes" || leadsOnFrom(record?.details.balance, feed)) starts.push(record?.to ?? to);
  return { from: starts.reduce(earlierOf), to };
}

/** Whether a feed's rows lead from an earlier balance to its own, so that none is missing in between. */
function leadsOnFrom(earlier: AccountFeed["balance"], { rows, balance, currency }: AccountFeed): boolean {
  // A card that is paid off returns to nothing, whatever was spent.
  if (!earlier?.amountMinor || !balance) return false;
  const since = rows.filter((row) => !row.pending && row.currency === currency && row.date > earlier.date);
  return earlier.amountMinor + sumBy(since, (row) => row.amountMinor) === balance.amountMinor;
}

/** The day of the newest booked row, or `day` if that is later. A balance that is fetched with the rows is of that day. */
export function lastBookedDay(rows: AccountFeed["rows"], day: IsoDate): IsoDate {
  return rows.reduce((last, { date, pending }) => (pending ? last : laterOf(last, date)), day);
}

function oldestOf({ rows, asOf }: AccountFeed): IsoDate {
  return rows.reduce((oldest, { date, pending }) => (pending ? oldest : earlierOf(oldest, date)), asOf);
}
