import { gte } from "drizzle-orm";
import { sumBy } from "../../base/collections/group.ts";
import { addMonths, type IsoDate, type IsoMonth, monthOf } from "../../base/dates/dates.ts";
import { monthsEnding, periodOfMonth, within } from "../../base/dates/periods.ts";
import type { Database } from "../../home/database/database.ts";
import { netWorthSnapshots } from "../../home/database/wealth-tables.ts";
import type { Converter } from "../../ledger/rates/convert.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { converterFor, netWorthOn, totalsOf } from "./net-worth.ts";
import { positionsOn } from "./positions.ts";

export type Snapshot = typeof netWorthSnapshots.$inferSelect;

/** The net worth on a day, in the form in which it is stored. */
export function snapshotOn(view: HouseholdView, date: IsoDate, converter: Converter): Snapshot {
  const { currency, partial, items } = netWorthOn(view, date, converter);
  return { date, currency, partial, parts: items.map(({ key, value, absent }) => ({ key, value, absent })) };
}

/** Stores today's net worth, in place of any taken earlier today. Gives whether there was one to store. */
export async function takeSnapshot({ db, view: loadView }: Services): Promise<boolean> {
  const view = await loadView();
  // A file that cannot be read for a day would leave a hole in the history for good.
  if (view.memory.problems.some(({ file }) => /^(assets|household)\.|^liabilities\//.test(file))) return false;
  const snapshot = snapshotOn(view, view.today, await converterFor(db, view, 0));
  if (snapshot.parts.length === 0) return false;
  await db
    .insert(netWorthSnapshots)
    .values(snapshot)
    .onConflictDoUpdate({ target: netWorthSnapshots.date, set: snapshot });
  return true;
}

/** The snapshots of the last months, oldest first. */
export function loadSnapshots(db: Database, today: IsoDate, months: number): Promise<Snapshot[]> {
  const from = `${addMonths(monthOf(today), 1 - months)}-01`;
  return db.select().from(netWorthSnapshots).where(gte(netWorthSnapshots.date, from)).orderBy(netWorthSnapshots.date);
}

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
