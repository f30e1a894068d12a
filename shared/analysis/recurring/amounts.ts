import { median } from "../../base/collections/statistics.ts";
import { type Cadence, PACE } from "../../base/dates/cadence.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { Transaction } from "../../view/classification/transaction.ts";

/** A move from one price to another. Amounts are signed. */
export interface PriceStep {
  /** The first payment at the new price. */
  payment: Transaction;
  beforeMinor: Minor;
  afterMinor: Minor;
  /** Whether a later payment held the new price. */
  confirmed: boolean;
}

/** What a series costs or brings each time. Amounts are signed, so `lowMinor` of a bill is its dearest. */
export interface Amounts {
  /** Whether the amount changes only by steps in price. */
  fixed: boolean;
  expectedMinor: Minor;
  lowMinor: Minor;
  highMinor: Minor;
  priceSteps: PriceStep[];
}

// A fixed price that is billed in another currency varies by about this share from one payment to the next.
const WOBBLE = 0.02;
const METERED = ["housing.energy", "housing.water", "income.interest"];

/** The change from one amount to another, as a share of the first: positive when it grows, whatever the sign. */
export function changeBetween(before: Minor, after: Minor): number {
  return after / before - 1;
}

/** The middle amount of some payments. */
export function medianAmount(payments: readonly Transaction[]): Minor {
  return roundHalfAway(median(payments.map(({ amountMinor }) => amountMinor)) ?? 0);
}

/** Reads the amounts of a series' payments, oldest first. */
export function amountsOf(payments: readonly Transaction[], cadence: Cadence): Amounts {
  const runs = [0, WOBBLE].map((wobble) => runsOf(payments, wobble)).find((each) => areFew(each, payments.length));
  if (runs) return fixedAmounts(heldRuns(runs));
  if (isRepricedEachTime(payments, cadence)) return fixedAmounts(runsOf(payments, 0));
  const lastYear = payments.slice(-Math.max(PACE[cadence].perYear, 3));
  return { fixed: false, expectedMinor: medianAmount(payments.slice(-6)), ...rangeOf(lastYear), priceSteps: [] };
}

/** The payments that stand out from those around them, such as pay with a bonus, and by how much. A new price does not. */
export function oddAmountsOf(payments: readonly Transaction[]): { payment: Transaction; extraMinor: Minor }[] {
  return payments.flatMap((payment, index) => {
    if (payment.amountMinor === payments[index - 1]?.amountMinor) return [];
    const extraMinor = payment.amountMinor - medianAmount(payments.slice(Math.max(0, index - 3), index + 4));
    return extraMinor === 0 ? [] : { payment, extraMinor };
  });
}

type Run = Transaction[];

function runsOf(payments: readonly Transaction[], wobble: number): Run[] {
  const runs: Run[] = [];
  for (const payment of payments) {
    const run = runs.at(-1);
    const previous = run?.at(-1);
    if (previous && Math.abs(changeBetween(previous.amountMinor, payment.amountMinor)) <= wobble) run?.push(payment);
    else runs.push([payment]);
  }
  return runs;
}

function areFew(runs: Run[], count: number): boolean {
  const changes = runs.length - 1;
  return changes < count - 1 && changes <= Math.max(2, 0.4 * count);
}

// A premium or a tax that is paid once or twice a year has a new price nearly every time.
function isRepricedEachTime(payments: readonly Transaction[], cadence: Cadence): boolean {
  if (payments.length === 1) return true;
  if (PACE[cadence].perYear > 2 || METERED.includes(payments.at(-1)?.category ?? "")) return false;
  return runsOf(payments, 0.3).length === 1;
}

/** Without the odd amounts that came once: a part month, a late fee, a bonus. */
function heldRuns(runs: Run[]): Run[] {
  return runs.filter((run, index) => {
    if (run.length > 1) return true;
    if (index === 0) return Math.abs(changeBetween(levelOf(runs[1] ?? run), levelOf(run))) <= 0.3;
    return index === runs.length - 1;
  });
}

function fixedAmounts(runs: Run[]): Amounts {
  const levels: Run[] = [];
  for (const run of runs) {
    const level = levels.at(-1);
    if (level && isSamePrice(level, run)) levels[levels.length - 1] = level.concat(run);
    else levels.push(run);
  }
  const priceSteps = levels.slice(1).map((level, index) => ({
    payment: level[0] as Transaction,
    beforeMinor: levelOf(levels[index] as Run),
    afterMinor: levelOf(level),
    confirmed: level.length > 1 || index < levels.length - 2,
  }));
  const current = levels.at(-1) as Run;
  const step = priceSteps.at(-1);
  if (step && !step.confirmed && isDoubtful(step)) {
    const range = rangeOf([...(levels.at(-2) as Run).slice(-1), ...current]);
    return { fixed: true, expectedMinor: step.beforeMinor, ...range, priceSteps };
  }
  return { fixed: true, expectedMinor: levelOf(current), ...rangeOf(current.slice(-6)), priceSteps };
}

function isSamePrice(a: Run, b: Run): boolean {
  const wobbles = [a, b].some((run) => run[0]?.amountMinor !== run.at(-1)?.amountMinor);
  return Math.abs(changeBetween(levelOf(a), levelOf(b))) <= (wobbles ? WOBBLE : 0);
}

// One larger pay may hold a bonus, and a bill that doubles may be two months in one.
function isDoubtful({ beforeMinor, afterMinor }: PriceStep): boolean {
  const change = changeBetween(beforeMinor, afterMinor);
  return afterMinor > 0 ? change > 0 || change < -0.25 : change > 0.9 || change < -0.5;
}

function levelOf(run: Run): Minor {
  return medianAmount(run.slice(-3));
}

function rangeOf(payments: readonly Transaction[]) {
  const amounts = payments.map(({ amountMinor }) => amountMinor);
  return { lowMinor: Math.min(...amounts), highMinor: Math.max(...amounts) };
}
