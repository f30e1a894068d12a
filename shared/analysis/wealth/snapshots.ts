import { gte } from "drizzle-orm";
import { addMonths, type IsoDate, monthOf } from "../../base/dates/dates.ts";
import type { Database } from "../../home/database/database.ts";
import { netWorthSnapshots } from "../../home/database/wealth-tables.ts";
import type { Converter } from "../../ledger/rates/convert.ts";
import type { Services } from "../../view/household/load.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { converterFor, netWorthOn } from "./net-worth.ts";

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
