import { sumBy } from "../../base/collections/group.ts";
import { type IsoMonth, monthOf } from "../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth, within } from "../../base/dates/periods.ts";
import type { Converter } from "../../ledger/rates/convert.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { totalsOf } from "./net-worth.ts";
import { positionsOn } from "./positions.ts";
import { type Snapshot, snapshotOn } from "./snapshots.ts";

/** The net worth month by month up to today, from the first month in which anything is known. */
export function historyOf(view: HouseholdView, months: number, converter: Converter, snapshots: Snapshot[]) {
  const usable = snapshots.filter(({ currency }) => currency === converter.currency);
  const pointOf = (month: IsoMonth) => {
    if (month === monthOf(view.today))
      return { month, source: "today" as const, ...snapshotOn(view, view.today, converter) };
    const period = periodOfMonth(month);
    const stored = within(usable, period).at(-1);
    if (stored) return { month, source: "snapshot" as const, ...stored };
    return { month, source: "rebuilt" as const, ...snapshotOn(view, period.to, converter) };
  };
  const all = monthsEnding(monthOf(view.today), months).map(pointOf);
  const start = all.findIndex((point) => heldIn(point).size > 0);
  const points = start < 0 ? [] : all.slice(start);
  const positions = positionsOn(view, view.today);

  return points.map((point, index) => {
    const before = points[index - 1];
    const isNew = (key: string) => before !== undefined && heldIn(point).has(key) && !heldIn(before).has(key);
    return {
      ...point,
      ...totalsOf(point.parts),
      like_for_like_change: before ? changeBetween(before, point) : null,
      first_counted: positions.filter(({ key }) => isNew(key)),
    };
  });
}

function heldIn({ parts }: Snapshot): Set<string> {
  return new Set(parts.filter(({ absent }) => !absent).map(({ key }) => key));
}

function changeBetween(before: Snapshot, after: Snapshot): number {
  const earlier = new Map(before.parts.map(({ key, value }) => [key, value]));
  return sumBy(after.parts, ({ key, value }) => value - (earlier.get(key) ?? value));
}
