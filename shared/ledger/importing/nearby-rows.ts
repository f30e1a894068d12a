import { and, between, eq } from "drizzle-orm";
import { addDays, earlierOf, type IsoDate, laterOf } from "../../base/dates/dates.ts";
import { mergePeriods, type Period, spanOf } from "../../base/dates/periods.ts";
import type { Statement } from "../../base/money/statement.ts";
import type { Database } from "../../home/database/database.ts";
import { transactions } from "../../home/database/ledger-tables.ts";
import type { ShapeRow } from "../statements/kinds/shape.ts";
import { ownDaysFrom } from "../store/own-days.ts";
import type { KnownAccount } from "./known-accounts.ts";

export type NearbyRow = ShapeRow &
  Partial<Record<"spender" | "bankCategory" | "counterparty" | "reference", string | null>>;

/** The booked rows of a statement (`offered`) and of an account (`held`), each from the months closest to the other. */
export interface NearbyRows {
  offered: NearbyRow[];
  held: NearbyRow[];
  /** The days that both the statement and the account's imports cover. */
  common: Period[];
}

const REACH_DAYS = 120;

/** Loads the rows by which a statement and an account can be compared, whether or not they share any day. */
export async function loadNearbyRows(db: Database, account: KnownAccount, statement: Statement): Promise<NearbyRows> {
  const covered = mergePeriods(
    account.records.flatMap(({ from, to, details }) => (from && to ? { from: details.ownDaysFrom ?? from, to } : [])),
  );
  const known = spanOf(covered.flatMap(({ from, to }) => [from, to]));
  const span = statement.period ?? spanOf(statement.rows.map(({ date }) => date));
  if (!known || !span) return { offered: [], held: [], common: [] };

  const day = nearestIn(known, span.to);
  const [theirs, ours] = [around(day), around(nearestIn(span, day))];
  const { date, amountMinor, description, bankType, bankCategory, counterparty, reference, spender } = transactions;
  const isBookedHere = and(eq(transactions.accountId, account.id), eq(transactions.pending, false));
  const held = await db
    .select({ date, amountMinor, description, bankType, bankCategory, counterparty, reference, spender })
    .from(transactions)
    .where(and(isBookedHere, between(date, theirs.from, theirs.to)))
    .orderBy(date);
  const start = ownDaysFrom(statement) ?? span.from;
  const common = covered.map(({ from, to }) => ({
    from: [from, start, theirs.from, ours.from].reduce(laterOf),
    to: [to, span.to, theirs.to, ours.to].reduce(earlierOf),
  }));
  return {
    offered: statement.rows.filter((row) => !row.pending && ours.from <= row.date && row.date <= ours.to),
    held,
    common: common.filter(({ from, to }) => from <= to),
  };
}

const nearestIn = ({ from, to }: Period, date: IsoDate) => earlierOf(laterOf(date, from), to);

const around = (date: IsoDate) => ({ from: addDays(date, -REACH_DAYS), to: addDays(date, REACH_DAYS) });

// Near the ends of an export, a row may just have been booked on the other side of the cut.
const EDGE_DAYS = 4;

/** How many rows of each side, well inside the days that both cover, have an amount that the other lacks. */
export function countStrays({ offered, held, common }: NearbyRows): { offered: number; held: number } {
  const inner = common.map(({ from, to }) => ({ from: addDays(from, EDGE_DAYS), to: addDays(to, -EDGE_DAYS) }));
  const count = (rows: NearbyRow[], others: NearbyRow[]) => {
    const sizes = new Set(others.map(({ amountMinor }) => Math.abs(amountMinor)));

    return rows.filter(({ date, amountMinor }) => !sizes.has(Math.abs(amountMinor)) && fallsIn(inner, date)).length;
  };
  return { offered: count(offered, held), held: count(held, offered) };
}

/** Whether a day is in any of some periods. */
export function fallsIn(periods: readonly Period[], date: IsoDate): boolean {
  return periods.some(({ from, to }) => from <= date && date <= to);
}
