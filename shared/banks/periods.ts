import { addDays, earlierOf, type IsoDate, laterOf } from "../dates/dates.ts";
import type { Period } from "../dates/periods.ts";
import type { AccountFeed } from "./connector.ts";
import type { LinkedAccount } from "./linked-accounts.ts";

/** Nearly every bank gives 90 days on request. */
export const SURE_DAYS = 88;
// Long enough for a pending charge to post, and for the bank to correct a row.
const OVERLAP_DAYS = 14;

/** The day from which to read an account that is known up to a day. */
export function restartAt(knownUntil: IsoDate): IsoDate {
  return addDays(knownUntil, -OVERLAP_DAYS);
}

/** The days that a feed vouches for. A bank does not say how far its history goes, so its oldest rows have to. */
export function periodOf(
  feed: AccountFeed,
  all: readonly AccountFeed[],
  linked: readonly LinkedAccount[],
): Period | null {
  const { extent, asOf: to, account } = feed;
  if (extent.kind === "partial") return null;
  const sure = addDays(to, -SURE_DAYS);
  // A quiet account's history goes as far as that of its busier neighbours.
  const depth = [
    ...all.filter((other) => other.account.bank === account.bank).map(oldestOf),
    ...linked.flatMap(({ details, record }) => (details.bank === account.bank && record?.from) || []),
  ].reduce(earlierOf, to);
  const starts = [oldestOf(feed), laterOf(depth, sure)];
  if (extent.kind === "changes") starts.push(linked.find(({ key }) => key === feed.key)?.record?.to ?? to);
  else if (extent.from && extent.from >= sure) starts.push(extent.from);
  return { from: starts.reduce(earlierOf), to };
}

function oldestOf({ rows, asOf }: AccountFeed): IsoDate {
  return rows.reduce((oldest, { date, pending }) => (pending ? oldest : earlierOf(oldest, date)), asOf);
}
