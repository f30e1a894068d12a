import { groupBy } from "../../base/collections/group.ts";
import { PACE } from "../../base/dates/cadence.ts";
import { dateOfDay, dayNumber, daysBetween, earlierOf, type IsoDate } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { coverageOf } from "../scope/coverage.ts";
import { RECENT_PAYMENTS } from "./learn-schedule.ts";
import { dueAfterPayment } from "./occurrences.ts";
import { latestOf, type Pattern } from "./pattern.ts";
import { daysOff, dueDay, isCountedInDays, monthOfSlot, slotOf } from "./schedule.ts";
import type { Standing } from "./series.ts";

const GRACE_DAYS = 3;

/** A series' status and next date. A payment counts as missing only on days that its account's statements cover. */
export function standingOf(view: HouseholdView, pattern: Pattern, statedNext: IsoDate | null = null): Standing {
  const { account, date } = latestOf(pattern.payments);
  const { schedule } = pattern;
  const knownUntil = knownUntilOf(view, account);
  const skipped = skippedSlots(pattern, coverageOf(view).get(account)?.gaps ?? []);
  const pausedMonths = pausedMonthsOf(pattern, skipped);
  const nextDate = statedNext ?? dueAfterPayment({ schedule, pausedMonths }, date);
  const daysLate = daysBetween(nextDate, knownUntil);

  const isClosed = account.closedOn !== null && account.closedOn < nextDate;
  const hasSkipped = skipped.some((slot) => !pausedMonths.includes(monthOfSlot(schedule, slot)));
  if (isClosed || daysLate > patienceWith(pattern, hasSkipped)) {
    return { status: "ended", nextDate: null, knownUntil, pausedMonths };
  }
  return { status: daysLate > graceFor(pattern) ? "overdue" : "active", nextDate, knownUntil, pausedMonths };
}

/** The last day for which an account's transactions are known, and never a day to come. */
export function knownUntilOf(view: HouseholdView, account: Account): IsoDate {
  const coverage = coverageOf(view).get(account);
  const [last = view.today] = [coverage?.periods.at(-1)?.to ?? [], coverage?.last ?? []].flat().sort().slice(-1);
  return earlierOf(last, view.today);
}

// A payer who is often some days off is not overdue as soon.
function graceFor({ payments, schedule }: Pattern): number {
  const misses = payments.slice(-RECENT_PAYMENTS).map(({ date }) => daysOff(schedule, dayNumber(date)));
  return Math.max(GRACE_DAYS, misses.sort((a, b) => a - b).at(-2) ?? 0);
}

// The days of delay after which a series has ended: half its interval, but at least 14. One that has skipped a payment
// before gets an interval more. Never over 62.
function patienceWith({ schedule }: Pattern, hasSkipped: boolean): number {
  const { days } = PACE[schedule.cadence];
  return Math.min(Math.max(days / 2, 14) + (hasSkipped ? days : 0), 62);
}

function skippedSlots({ payments, schedule }: Pattern, unknown: Period[]): number[] {
  const slots = payments.map(({ date }) => slotOf(schedule, date));
  const open: number[] = [];
  for (const [index, paid] of slots.entries()) {
    for (let slot = paid + 1; slot < (slots[index + 1] ?? paid); slot++) open.push(slot);
  }
  return open.filter((slot) => {
    const date = dateOfDay(dueDay(schedule, slot));
    return !unknown.some(({ from, to }) => date >= from && date <= to);
  });
}

function pausedMonthsOf({ payments, schedule }: Pattern, skipped: number[]): number[] {
  if (schedule.cadence !== "monthly" || isCountedInDays(schedule) || skipped.length < 2) return [];
  const paid = new Set(payments.map(({ date }) => monthOfSlot(schedule, slotOf(schedule, date))));
  const byMonth = groupBy(skipped, (slot) => monthOfSlot(schedule, slot));
  return [...byMonth].flatMap(([month, slots]) => (slots.length > 1 && !paid.has(month) ? month : []));
}
