import { groupBy, sumBy } from "../../base/collections/group.ts";
import { isFrequent, PACE } from "../../base/dates/cadence.ts";
import { daysBetween } from "../../base/dates/dates.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { changeBetween } from "./amounts.ts";
import { chainOf } from "./chain.ts";
import { isAtWill, natureOf } from "./nature.ts";
import { fewestAmong, latestOf, type Pattern, patternAt, patternOf, type Search } from "./pattern.ts";

type Rows = Transaction[];

// The ways to split one payee's rows into separate series, surest first.
const SPLITS: { split(rows: Rows, search: Search): Rows[]; picks: boolean }[] = [
  { split: byReference, picks: false },
  { split: byLikeAmount, picks: true },
  { split: byPrice, picks: true },
];

const MOST_PLANS_AT_ONE_PRICE = 4;

/** The patterns among the rows of one party on one account: one plan, several, or one among purchases. */
export function untangle(rows: Rows, search: Search, splits = SPLITS): Pattern[] {
  if (rows.length < 2 || rows.length < fewestAmong(rows, search)) return [];
  const whole = patternOf(rows, search);
  if (whole?.fixed && !isFrequent(whole.schedule.cadence) && whole.payments.length === rows.length) return [whole];

  const parts = splitAndSearch(rows, search, splits);
  if (!whole) return parts;
  const mayBeSeveral = !whole.fixed || byReference(rows).length > 1;
  const isBetterApart = mayBeSeveral && (arePlansInTurn(whole, parts) || isOnePlanWithExtras(whole, parts));
  return isBetterApart || sizeOf(parts) > whole.payments.length + 1 ? parts : [whole];
}

function splitAndSearch(rows: Rows, search: Search, [first, ...rest]: typeof SPLITS): Pattern[] {
  if (!first) return [];
  const inner = { ...search, picked: search.picked || first.picks };
  const groups = first.split(rows, inner);
  const found =
    groups[0]?.length === rows.length
      ? splitAndSearch(rows, search, rest)
      : groups.flatMap((group) => untangle(group, inner, rest));
  if (sizeOf(found) >= 0.9 * rows.length) return found;
  const plans = byDayOfMonth(rows, search);
  return sizeOf(plans) > sizeOf(found) ? plans : found;
}

function sizeOf(patterns: Pattern[]): number {
  return sumBy(patterns, ({ payments }) => payments.length);
}

// Two monthly plans half a month apart also pass for one that is paid twice a month.
function arePlansInTurn(whole: Pattern, parts: Pattern[]): boolean {
  const isSlower = ({ schedule }: Pattern) => PACE[schedule.cadence].days > 1.5 * PACE[whole.schedule.cadence].days;
  return parts.length > 1 && parts.every(isSlower) && sizeOf(parts) >= 0.9 * whole.payments.length;
}

// A monthly order with other transfers between its payments is no fortnightly series.
function isOnePlanWithExtras(whole: Pattern, [part, another]: Pattern[]): boolean {
  if (!part?.fixed || another || !isFrequent(whole.schedule.cadence)) return false;
  return part.schedule.cadence === "monthly" && part.payments.length >= 0.5 * whole.payments.length;
}

/**
 * Groups rows by the counterparty's account, and by long numbers that stay from month to month, such as a mandate's.
 */
function byReference(rows: Rows): Rows[] {
  if (isAtWill(natureOf(latestOf(rows)))) return [rows];
  if (!rows.some(hasNumber)) return [rows];
  const numbers = new Map(rows.map((row) => [row, numbersIn(row)]));
  const firstSeen = new Map<string, string>();
  const lasting = new Set<string>();
  for (const [{ date }, own] of numbers) {
    for (const number of own) {
      const first = firstSeen.get(number);
      if (first === undefined) firstSeen.set(number, date);
      else if (daysBetween(first, date) > 31) lasting.add(number);
    }
  }
  const referenceOf = (row: Transaction) => numbers.get(row)?.filter((number) => lasting.has(number));
  return [...groupBy(rows, (row) => referenceOf(row)?.join(" ")).values()];
}

function hasNumber({ description, counterpartyAccount }: Transaction): boolean {
  return Boolean(counterpartyAccount) || /\d{6}/.test(description);
}

function numbersIn({ description, counterpartyAccount }: Transaction): string[] {
  return [...(description.match(/\d{6,}/g) ?? []), ...(counterpartyAccount ? [counterpartyAccount] : [])];
}

/** Groups rows by size. A new group starts wherever the next larger amount is over a tenth more. */
function byLikeAmount(rows: Rows): Rows[] {
  if (isAtWill(natureOf(latestOf(rows)))) return [rows];
  const sizes = [...new Set(rows.map(({ amountMinor }) => Math.abs(amountMinor)))].sort((a, b) => a - b);
  const bands = new Map<number, number>();
  let band = 0;
  for (const [index, size] of sizes.entries()) {
    if (changeBetween(sizes[index - 1] ?? size, size) > 0.1) band++;
    bands.set(size, band);
  }
  return [...groupBy(rows, ({ amountMinor }) => bands.get(Math.abs(amountMinor))).values()];
}

/**
 * Groups rows by exact amount. It leaves out the amounts paid too seldom to be a series, which at a shop is nearly all.
 */
function byPrice(rows: Rows, search: Search): Rows[] {
  const fewest = fewestAmong(rows, search);
  const sorted = new Float64Array(rows.length);
  rows.forEach(({ amountMinor }, index) => {
    sorted[index] = amountMinor;
  });
  sorted.sort();
  const common = new Set<number>();
  for (let at = fewest - 1; at < sorted.length; at++) {
    if (sorted[at] === sorted[at + 1 - fewest]) common.add(sorted[at] as number);
  }
  const candidates = common.size > 0 ? rows.filter(({ amountMinor }) => common.has(amountMinor)) : [];
  return [...groupBy(candidates, ({ amountMinor }) => amountMinor).values()];
}

/** Monthly plans that nothing but their day tells apart. They must explain nearly every row. */
function byDayOfMonth(rows: Rows, search: Search): Pattern[] {
  const days = daysBetween(rows[0]?.date ?? "", latestOf(rows).date) + 30;
  if (rows.length > (days / 30) * MOST_PLANS_AT_ONE_PRICE || isAtWill(natureOf(latestOf(rows)))) return [];
  const plans: Pattern[] = [];
  let left = rows;
  while (left.length > 2 && plans.length < MOST_PLANS_AT_ONE_PRICE) {
    const plan = patternAt(chainOf(left, "monthly"), "monthly", { ...search, picked: true });
    if (plan?.schedule.cadence !== "monthly") break;
    plans.push(plan);
    const taken = new Set(plan.payments);
    left = left.filter((row) => !taken.has(row));
  }
  return plans.length > 1 && left.length <= 0.1 * rows.length ? plans : [];
}
