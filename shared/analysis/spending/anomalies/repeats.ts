import { groupOf } from "../../../base/categories/tree.ts";
import { groupBy } from "../../../base/collections/group.ts";
import { addDays, daysBetween } from "../../../base/dates/dates.ts";
import { type Period, within } from "../../../base/dates/periods.ts";
import { scaledThreshold } from "../../../base/money/scale.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { seriesOf } from "../../recurring/recurring.ts";
import { spentOn } from "../averages/sheet.ts";
import { type Anomaly, aboutPayments, severityOf } from "./anomaly.ts";
import { isCharge } from "./merchants.ts";

const TWIN_DAYS = 3;
const BURST_DAYS = 1;
const SMALLEST_BURST = 3;
const DAYS_TO_REFUND = 30;

// The same fare or lunch is often paid twice in three days: after this many other times, it is a habit.
const HABIT_AT_ONE_PRICE = 2;
const HABIT_AT_ANY_PRICE = 6;

/** The duplicates and bursts that start in a month at one merchant, judged against the year before. */
export function repeatsAt(view: HouseholdView, dealings: Entry[], month: Period): Anomaly[] {
  const to = addDays(month.to, TWIN_DAYS);
  // Most merchants are paid once in a month, and their year need not be read.
  if (within(dealings, { from: month.from, to }).length < 2) return [];
  const charges = within(dealings, { from: addDays(month.from, -365), to }).filter(isCharge);
  const unplanned = (run: Entry[]) => run.some(({ transaction }) => !seriesOf(view, transaction));
  const startsNow = (run: Entry[]) => within(run.slice(0, 1), month).length > 0;

  // Most amounts occur once, and need no closer look.
  const byAmount = [...groupBy(charges, ({ transaction }) => transaction.amountMinor).values()];
  const byPrice = byAmount.filter(({ length }) => length > 1).flatMap((same) => [...groupBy(same, priceOf).values()]);
  const twinRuns = byPrice.map((same) => runsOf(same, TWIN_DAYS).filter((run) => run.length > 1));
  const isHabit = twinRuns.flat().length > HABIT_AT_ANY_PRICE;
  const twins = twinRuns.flatMap((runs) => (isHabit || runs.length > HABIT_AT_ONE_PRICE ? [] : runs));
  const duplicates = twins.filter((run) => startsNow(run) && unplanned(run)).flatMap((run) => duplicate(run, dealings));

  const reported = new Set(duplicates.flatMap(({ evidence }) => evidence));
  const runs = runsOf(charges, BURST_DAYS);
  const bursts = runs.filter(
    (run) =>
      startsNow(run) && unplanned(run) && isBurst(run, runs) && !run.every((one) => reported.has(one.transaction)),
  );
  return [...duplicates, ...bursts.map(burst)];
}

/**
 * A key that is the same for possible duplicates: the account and the amount. For cash, or a row that names no
 * merchant, the day and the description must match too.
 */
function priceOf({ category, transaction }: Entry): string {
  const { account, amountMinor, merchant, date, description } = transaction;
  const isVague = merchant.unnamed || groupOf(category) === "cash";
  return `${account.id} ${amountMinor} ${isVague ? `${date} ${description}` : ""}`;
}

/** Cuts payments into runs, each within some days of its first. */
function runsOf(payments: Entry[], days: number): Entry[][] {
  const runs: Entry[][] = [];
  for (const payment of payments) {
    const run = runs.at(-1);
    if (run?.[0] && daysBetween(run[0].date, payment.date) <= days) run.push(payment);
    else runs.push([payment]);
  }
  return runs;
}

function duplicate(run: Entry[], dealings: Entry[]): Anomaly[] {
  const { amountMinor, originalMinor, currency, date } = run[0] as Entry;
  const later = within(dealings, { from: date, to: addDays(date, DAYS_TO_REFUND) });
  const refunds = later.filter((entry) => entry.originalMinor === -originalMinor).length;
  const excessMinor = -amountMinor * (run.length - 1 - refunds);
  if (-amountMinor < scaledThreshold(10, currency) || excessMinor <= 0) return [];
  const severity = severityOf(excessMinor, scaledThreshold(20, currency), scaledThreshold(100, currency));
  return [
    { ...aboutPayments("twins", run), type: "duplicate_charge", severity, amountMinor: -amountMinor, excessMinor },
  ];
}

function isBurst(run: Entry[], runs: Entry[][]): boolean {
  return (
    run.length >= SMALLEST_BURST && runs.slice(0, runs.indexOf(run)).every(({ length }) => length * 2 <= run.length)
  );
}

function burst(run: Entry[]): Anomaly {
  const amounts = { amountMinor: spentOn(run), excessMinor: spentOn(run.slice(1)) };
  return { ...aboutPayments("burst", run), type: "rapid_repeat", severity: "low", ...amounts };
}
