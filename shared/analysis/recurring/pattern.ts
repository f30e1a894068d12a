import { groupOf } from "../../base/categories/tree.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { CADENCES, type Cadence, isFrequent, PACE, stepsIn } from "../../base/dates/cadence.ts";
import { dayNumber, daysBetween } from "../../base/dates/dates.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { amountsOf, changeBetween, medianAmount } from "./amounts.ts";
import { chainOf, gapsOf, isRegular } from "./chain.ts";
import { learnSchedule, RECENT_PAYMENTS } from "./learn-schedule.ts";
import { isAtWill, isCollected, type Nature, natureOf } from "./nature.ts";
import { daysOff, isCountedInDays, type Schedule } from "./schedule.ts";

/** Payments that come round on a schedule. */
export interface Pattern {
  /** Oldest first. */
  payments: Transaction[];
  schedule: Schedule;
  fixed: boolean;
}

/**
 * What a search for patterns knows of its rows. Rows `picked` out of a payee's others by amount or day line up by
 * chance more easily, so they need more proof.
 */
export interface Search {
  country: string | null;
  picked: boolean;
  /** How many rows the party has on the account. */
  crowd: number;
}

const LEAST_SHARE = 0.75;

// The gaps between payments are alike for each of these pairs, so the schedule that fits the dates best decides.
const LOOKALIKES: Cadence[][] = [
  ["biweekly", "semimonthly"],
  ["monthly", "four_weekly"],
];

/** The one pattern that nearly all of some rows make, if they make one. */
export function patternOf(rows: Transaction[], search: Search): Pattern | null {
  if (isTooDense(rows)) return null;
  const gaps = new Int32Array(gapsOf(rows)).sort();
  const usualGap = gaps[Math.floor((gaps.length - 1) / 2)] ?? 0;
  for (const cadence of CADENCES) {
    if (stepsIn(usualGap, cadence) !== 1) continue;
    const payments = chainOf(rows, cadence);
    const pattern = payments.length >= LEAST_SHARE * rows.length && patternAt(payments, cadence, search);
    if (pattern) return pattern;
  }
  return null;
}

/** How many of some rows a pattern needs at the least. */
export function fewestAmong(rows: Transaction[], { picked, crowd }: Search): number {
  const easiest = rows.find((row) => !isAtWill(natureOf(row))) ?? latestOf(rows);
  return fewestFor(easiest, picked ? crowd : 0);
}

/** The pattern of payments chained at a cadence, if it is more than chance or habit. */
export function patternAt(
  payments: Transaction[],
  cadence: Cadence,
  { country, picked, crowd }: Search,
): Pattern | null {
  if (payments.length < fewestFor(latestOf(payments), picked ? crowd : 0) || !isRegular(payments, cadence)) return null;
  const pattern = patternFrom(payments, LOOKALIKES.find((pair) => pair.includes(cadence)) ?? [cadence], country);
  return isConvincing(pattern, picked) ? pattern : null;
}

/** The pattern of payments that are known to belong together. */
export function patternFrom(payments: Transaction[], cadences: Cadence[], country: string | null): Pattern {
  const dates = payments.slice(-RECENT_PAYMENTS).map(({ date }) => date);
  const latest = latestOf(payments);
  const [learned, key] = [schedulesEndingWith(latest), `${cadences} ${country} ${dates}`];
  const schedule = learned.get(key) ?? learnSchedule(dates, cadences, { country, isIncoming: latest.amountMinor > 0 });
  learned.set(key, schedule);
  return { payments, schedule, fixed: amountsOf(payments, schedule.cadence).fixed };
}

// The same payments come up again in each way of splitting a party's rows, and on each day of a back-test.
const schedulesEndingWith = oncePer((_latest: Transaction) => new Map<string, Schedule>());

/** Whether four in five of the latest payments came within two days of their due day, or one if they come often. */
export function isPunctual({ payments, schedule }: Pattern): boolean {
  const recent = payments.slice(-RECENT_PAYMENTS);
  const allowed = isFrequent(schedule.cadence) ? 1 : 2;
  return recent.filter(({ date }) => daysOff(schedule, dayNumber(date)) <= allowed).length >= 0.8 * recent.length;
}

/** The last of a series' payments, of which there is always one. */
export function latestOf(payments: readonly Transaction[]): Transaction {
  return payments.at(-1) as Transaction;
}

// No two payments of a chain are within half a week, so most of a daily shop's rows could be in none.
function isTooDense(rows: Transaction[]): boolean {
  return LEAST_SHARE * rows.length > spanOf(rows) / (PACE.weekly.days / 2) + 1;
}

function spanOf(rows: Transaction[]): number {
  return daysBetween((rows[0] as Transaction).date, latestOf(rows).date);
}

// The fewest payments that make a pattern. Among thousands of coffees some price lines up by chance, so each doubling
// of a shop's rows beyond 100 asks for one more.
function fewestFor(payment: Transaction, crowd: number): number {
  return isAtWill(natureOf(payment)) ? 5 + Math.floor(Math.log2(Math.max(crowd / 100, 1))) : 2;
}

function isConvincing(pattern: Pattern, picked: boolean): boolean {
  const nature = natureOf(latestOf(pattern.payments));
  if (nature === "contract") return isContract(pattern, picked);
  return nature === "open" ? isArrangement(pattern, picked) : isStandingPurchase(pattern, nature, picked);
}

function isContract(pattern: Pattern, picked: boolean): boolean {
  const { payments, schedule } = pattern;
  if (payments.length > 2) return !picked || isPunctual(pattern);
  return isPunctual(pattern) && areAlike(payments) && PACE[schedule.cadence].perYear <= (picked ? 1 : 4);
}

function isArrangement(pattern: Pattern, picked: boolean): boolean {
  const { payments, schedule } = pattern;
  const { perYear } = PACE[schedule.cadence];
  const isOften = isFrequent(schedule.cadence);
  // Among years of withdrawals, a few of like size will be a month apart. A plan fills most of its due days.
  if (picked && spanOf(payments) > 2 * payments.length * PACE[schedule.cadence].days && !isOnePrice(payments))
    return false;
  const spare = payments.length - 3 - Number(isOften) - Number(picked) * (perYear < 12 ? 3 : 1);
  if (isOnePrice(payments)) return isPunctual(pattern) ? spare >= 0 : !picked && spare > 0;
  // Varying amounts every week to someone unknown are a weekly shop.
  if (isOften && isPurchase(latestOf(payments))) return false;
  // A 30-day plan has one price. Varying sums at that pace are top-ups of a balance, and are not owed.
  if (isCountedInDays(schedule)) return false;
  return isPunctual(pattern) && spare >= (areAlike(payments) && perYear > 2 ? 0 : 2);
}

function isStandingPurchase(pattern: Pattern, nature: Nature, picked: boolean): boolean {
  const { payments, schedule } = pattern;
  if (!isPunctual(pattern)) return false;
  if (isFrequent(schedule.cadence)) return nature !== "habit" && isOnePrice(payments);
  // A store card or a fuel account is collected once a month, whatever was bought.
  return isOnePrice(payments) || (!picked && isCollected(latestOf(payments)));
}

function isPurchase({ amountMinor, category }: Transaction): boolean {
  return amountMinor < 0 && groupOf(category ?? "") !== "transfer";
}

/** Whether most payments repeat the one before to the cent. */
function isOnePrice(payments: Transaction[]): boolean {
  const repeats = payments.filter(({ amountMinor }, index) => amountMinor === payments[index - 1]?.amountMinor);
  return repeats.length >= 0.6 * (payments.length - 1);
}

function areAlike(payments: Transaction[]): boolean {
  const usual = medianAmount(payments);
  return payments.every(({ amountMinor }) => Math.abs(changeBetween(usual, amountMinor)) <= 0.15);
}
