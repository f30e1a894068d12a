import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import type { Statement } from "../../base/money/statement.ts";
import { isLaterInstalment } from "./matching/instalments.ts";

const MOST_INSTALMENTS = 30;
const SHORTEST_PAUSE = 8;

/**
 * The day from which a statement is complete, if it also has a few older rows. A card's bill repeats an instalment
 * under the purchase's date, and lists nothing else of those days. Such a row has a counter, or a long pause after it.
 */
export function ownDaysFrom({ rows, period }: Statement): IsoDate | undefined {
  const last = rows.at(-1);
  if (period || !last) return undefined;
  const oldest = rows.slice(0, MOST_INSTALMENTS + 1);
  const afterPause = oldest.findLastIndex(({ date }, at) => {
    const pause = daysBetween(rows[at - 1]?.date ?? date, date);
    const usual = daysBetween(date, last.date) / (rows.length - at);
    return at * 2 <= rows.length && pause > Math.max(SHORTEST_PAUSE, usual * 2);
  });
  const first = oldest.find((row, at) => at >= afterPause && !isLaterInstalment(row));
  return first?.date === rows[0]?.date ? undefined : first?.date;
}
