import { groupBy } from "../../base/collections/group.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Leg, Pair } from "./leg.ts";
import type { Wording, Wordings } from "./wordings.ts";

/** How often rows of two wordings have paired up. `in_step`: their amounts vary and still agree, which is no accident. */
export type Recurrence = "twice" | "often" | "in_step";

// Rows that meet by chance leave most of their like alone.
const LEAST_SHARE_MET = 0.6;
const LEAST_DAYS_BETWEEN = 5;

/** The key of a pair's route: the wording of its debit and the wording of its credit. Pairs worded alike share it. */
export function routeOf<Row extends Leg>({ debit, credit }: Pair<Row>, wordings: Wordings<Row>): string {
  return `${wordings.of(debit).id} ${wordings.of(credit).id}`;
}

/** The pairs, among some that are given oldest first, whose route recurs. */
export function recurrences<Row extends Leg, Met extends Pair<Row>>(
  pairs: readonly Met[],
  wordings: Wordings<Row>,
): Map<Met, Recurrence> {
  const met = new Set(pairs.flatMap(({ debit, credit }) => [debit, credit]));
  // Only the days that the other account covers can tell.
  const mostlyMeets = memoize((wording: Wording<Row>) =>
    memoize((other: Account) => {
      const theirs = wordings.rowsOn(other);
      const rows = within(wording.rows, { from: theirs[0]?.date, to: theirs.at(-1)?.date });
      return rows.filter((row) => met.has(row)).length >= LEAST_SHARE_MET * rows.length;
    }),
  );

  const found = new Map<Met, Recurrence>();
  for (const alike of groupBy(pairs, (pair) => routeOf(pair, wordings)).values()) {
    const { debit, credit } = alike[0] as Met;
    const recurrence = recurrenceOf(alike);
    if (!recurrence || !mostlyMeets(wordings.of(debit))(credit.account)) continue;
    if (mostlyMeets(wordings.of(credit))(debit.account)) for (const pair of alike) found.set(pair, recurrence);
  }
  return found;
}

function recurrenceOf(pairs: readonly Pair[]): Recurrence | undefined {
  const distinct = (valueIn: (pair: Pair) => unknown) => new Set(pairs.map(valueIn)).size;
  const [debits, credits] = [distinct(({ debit }) => debit), distinct(({ credit }) => credit)];
  const times = Math.min(debits, credits);
  const [first, last] = [pairs[0], pairs.at(-1)] as [Pair, Pair];
  if (times < 2 || daysBetween(first.debit.date, last.debit.date) < LEAST_DAYS_BETWEEN) return undefined;
  if (first.debit.currency === first.credit.currency && distinct(({ debit }) => debit.amountMinor) > 1)
    return "in_step";
  return times > 2 ? "often" : "twice";
}
