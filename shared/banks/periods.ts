import { addDays, earlierOf, type IsoDate, laterOf } from "../dates/dates.ts";
import { type Period, spanOf } from "../dates/periods.ts";
import type { AccountFeed } from "./connector.ts";

/** Every bank gives about 90 days on request. */
export const SURE_DAYS = 88;
// Long enough for a pending charge to post, and for the bank to correct a row.
const OVERLAP_DAYS = 14;

/** The day from which to read an account that is known up to a day. */
export function restartAt(knownUntil: IsoDate): IsoDate {
  return addDays(knownUntil, -OVERLAP_DAYS);
}

/** The days that a feed vouches for. A bank does not say how far its history goes, so its oldest rows have to. */
export function periodOf(feed: AccountFeed, all: readonly AccountFeed[], knownUntil: IsoDate | null): Period | null {
  const { extent, asOf: to } = feed;
  if (extent.kind === "partial") return null;
  const firstOf = (feeds: readonly AccountFeed[]) =>
    earlierOf(
      to,
      spanOf(feeds.flatMap(({ rows }) => rows.filter((row) => !row.pending).map(({ date }) => date)))?.from ?? to,
    );
  const own = firstOf([feed]);
  if (extent.kind === "changes") return { from: earlierOf(own, knownUntil ?? own), to };
  const sure = addDays(to, -SURE_DAYS);
  if (extent.from && extent.from >= sure) return { from: earlierOf(extent.from, to), to };
  // A quiet account's history goes as far as that of its busier neighbours.
  const ofBank = firstOf(all.filter(({ account }) => account.bank === feed.account.bank));
  return { from: earlierOf(own, laterOf(ofBank, sure)), to };
}
