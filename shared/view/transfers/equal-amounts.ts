import { groupBy } from "../../base/collections/group.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Leg } from "./leg.ts";

// An amount that turns up this often within a few days identifies nothing, and weighing each pair would be quadratic.
const CROWD = 40;

/** Finds, among rows given oldest first, those of an amount that are within some days of another row, in its currency. */
export function amountFinder<Row extends Leg>(rows: readonly Row[], daysBefore: number, daysAfter: number) {
  const byAmount = groupBy(rows, ({ amountMinor }) => amountMinor);
  const daysAround = memoize((date: IsoDate) => ({ from: addDays(date, -daysBefore), to: addDays(date, daysAfter) }));
  return (amountMinor: Minor, { date, currency }: Leg): Row[] => {
    const equal = byAmount.get(amountMinor);
    if (!equal) return [];
    const near = within(equal, daysAround(date));
    return near.length > CROWD ? [] : near.filter((row) => row.currency === currency);
  };
}
