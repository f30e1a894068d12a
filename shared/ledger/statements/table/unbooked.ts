import { sumBy } from "../../../base/collections/group.ts";
import { daysBetween } from "../../../base/dates/dates.ts";
import { fitEitherWay, fitOf } from "./chain.ts";
import type { Entry } from "./entry.ts";
import { oldestFirst, signedAmount } from "./summary-rows.ts";

/** No bank takes longer to book a row, so more days than this without a balance mean something else. */
const LONGEST_WAIT = 14;

/** One account's newest rows that the running balance has not reached yet. The bank has not booked them. */
export function beyondBalance(entries: Entry[]): Entry[] {
  if (entries.every(({ balance }) => balance !== null)) return [];
  const ordered = oldestFirst(entries.filter(({ pending }) => !pending));
  const end = ordered.findLastIndex(({ balance }) => balance !== null) + 1;
  const [reached, newest] = [ordered.slice(0, end), ordered.slice(end)];
  const last = reached.at(-1);
  if (!last || newest.length === 0 || reached[0]?.date === newest.at(-1)?.date) return [];
  if (daysBetween((newest[0] as Entry).date, (newest.at(-1) as Entry).date) > LONGEST_WAIT) return [];
  if (reached.every(({ balance }) => balance !== null)) return reached.length > 1 ? newest : [];
  // Some banks give one balance a day, so there only a later day can be told.
  const days = new Set(reached.filter(({ balance }) => balance !== null).map(({ date }) => date));
  return reached.every(({ date }) => days.has(date)) ? newest.filter(({ date }) => date > last.date) : [];
}

/** One account's rows that are marked pending though the running balance includes them, as PayPal's funding rows are. */
export function withinBalance(entries: Entry[]): Entry[] {
  if (!entries.some(({ pending }) => pending) || entries.every(({ balance }) => balance === null)) return [];
  const all = oldestFirst(entries).map((entry) => ({
    entry,
    amount: signedAmount(entry) - entry.fee,
    balance: entry.balance,
  }));
  const { links } = fitEitherWay(all);
  const included = new Set(pendingSteps(links));
  const isBooked = (link: Step) => !link.entry.pending;
  const breaksAmong = (counts: (link: Step) => boolean) => fitOf(links.filter(counts)).breaks.length;
  const [withThem, without] = [breaksAmong((link) => isBooked(link) || included.has(link)), breaksAmong(isBooked)];
  // The newest charges may be holds against the available balance, which can still post with a tip.
  const areHolds = withThem === without && [...included].every(({ amount }) => amount < 0);
  if (withThem > without || areHolds) return [];
  // No balance stands before the oldest row, so it goes with the others.
  const [oldest] = links;
  if (oldest && oldest.balance !== null && included.size > 0) included.add(oldest);
  return [...included].map(({ entry }) => entry);
}

type Step = Pick<Entry, "amount" | "balance"> & { entry: Entry };

/** The pending rows without which a balance would not follow from the one before. */
function pendingSteps(links: Step[]): Step[] {
  let [previous, from] = [0, 0];
  return links.flatMap(({ balance }, at) => {
    if (balance === null) return [];
    const [step, between] = [Math.abs(balance - previous), links.slice(from, at + 1)];
    [previous, from] = [balance, at + 1];
    const pending = between.filter(({ entry }) => entry.pending);
    const [moved, waiting] = [sumBy(between, ({ amount }) => amount), sumBy(pending, ({ amount }) => amount)];
    return waiting !== 0 && Math.abs(moved) === step ? pending : [];
  });
}
