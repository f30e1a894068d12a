import { addDays, earlierOf, laterOf } from "../../base/dates/dates.ts";
import { mergePeriods, spanOf } from "../../base/dates/periods.ts";
import type { Statement } from "../../base/money/statement.ts";
import type { Database } from "../../home/database/database.ts";
import { loadHeldRows } from "../store/held-rows.ts";
import { summarise } from "../store/import-record.ts";
import { MOST_DAYS_APART } from "../store/matching/habits.ts";
import { matchRows, reachOf } from "../store/matching/match-rows.ts";
import { ownDaysFrom } from "../store/own-days.ts";
import { factsOf, type RowFacts } from "../store/row-facts.ts";
import type { KnownAccount } from "./known-accounts.ts";
import { fallsIn } from "./nearby-rows.ts";

/** How many rows match on the days that both cover: most, some, too few for one account, or `none` if it is unclear. */
export type Overlap = "heavy" | "some" | "contrary" | "none";

const SAMPLE_ROWS = 300;

/** Compares a statement with an account on the latest of the days that both cover. */
export async function overlapOf(
  db: Database,
  account: KnownAccount,
  statement: Statement,
  format: string,
): Promise<Overlap> {
  const covered = mergePeriods(
    account.records.flatMap(({ summary: { first, until } }) => (first && until ? { from: first, to: until } : [])),
  );
  const near = covered.map(({ from, to }) => ({
    from: addDays(from, -MOST_DAYS_APART),
    to: addDays(to, MOST_DAYS_APART),
  }));
  const inReach = statement.rows.filter(({ date }) => fallsIn(near, date));
  const start = inReach.at(-SAMPLE_ROWS)?.date ?? "";
  const sample = inReach.filter(({ date }) => date >= start).map(factsOf);
  const span = spanOf(sample.map(({ date }) => date));
  if (!span) return "none";

  const { held } = await loadHeldRows(db, account.id, reachOf(sample) ?? span);
  const matches = matchRows({ id: 0, format, summary: summarise(statement.rows) }, sample, held);
  const offered = sample.filter(({ date, pending }) => !pending && fallsIn(covered, date)).length;
  const expected = held.filter(({ facts }) => !facts.pending && fallsIn([span], facts.date)).length;
  const share = matches.size / Math.max(offered, expected, 1);
  // Daily interest or a fee can be equal in two accounts, so it is different amounts that count.
  const amounts = new Set([...matches.keys()].map(({ amountMinor }) => amountMinor)).size;
  const isWholeFile = matches.size === statement.rows.length;

  if (share >= 0.75 && amounts >= (isWholeFile ? 3 : 5)) return "heavy";
  if (share >= 0.6 && amounts >= 2) return "some";
  const ownStart = laterOf(ownDaysFrom(statement) ?? span.from, span.from);
  // Rows from before a file's own days can match, but say nothing of what else those days had.
  const ownDays = account.records.flatMap(({ summary: { first, until }, details }) =>
    first && until ? { from: laterOf(details.ownDaysFrom ?? first, ownStart), to: earlierOf(until, span.to) } : [],
  );
  const common = mergePeriods(ownDays.filter(({ from, to }) => from <= to));
  const countIn = (rows: RowFacts[]) => rows.filter(({ date, pending }) => !pending && fallsIn(common, date)).length;
  const fewest = Math.min(countIn(sample), countIn(held.map(({ facts }) => facts)));
  return share <= 0.25 && fewest >= 3 ? "contrary" : "none";
}
