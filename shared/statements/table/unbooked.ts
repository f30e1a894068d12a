import { daysBetween } from "../../dates/dates.ts";
import type { Entry } from "./entry.ts";
import { oldestFirst } from "./summary-rows.ts";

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
