import { businessDaysIn } from "../../base/dates/business-days.ts";
import { type Cadence, PACE } from "../../base/dates/cadence.ts";
import { dayNumber, dayNumberFrom, type IsoDate, nthWeekday } from "../../base/dates/dates.ts";

/** A day in a month. Day 31 is the month's end, and `nth` -1 its last such weekday. */
export type Anchor = { day: number } | { weekday: number; nth: number } | { businessDay: number };

/** Where a payment goes when banks are shut on its day. */
export type Shift = "forward" | "backward" | "none";

/** When payments fall due. Its due days are numbered: slot 0, slot 1, and so on in both directions. */
export interface Schedule {
  cadence: Cadence;
  /** Slot 0: a `dayNumber` if there is no anchor, else a count of months since January 1970. */
  origin: number;
  /** None when payments are a fixed number of days apart, two for twice a month, else one. */
  anchors: Anchor[];
  shift: Shift;
  country: string | null;
}

/** The `dayNumber` on which a slot's payment is expected. */
export function dueDay(schedule: Schedule, slot: number): number {
  const day = unshiftedDay(schedule, slot);
  if (schedule.shift === "none") return day;
  const { onOrAfter, onOrBefore } = businessDaysIn(schedule.country);
  return schedule.shift === "forward" ? onOrAfter(day) : onOrBefore(day);
}

/** The slot that is due nearest to a day. */
export function slotNear(schedule: Schedule, day: number): number {
  const guess = slotAbout(schedule, day);
  const miss = day - dueDay(schedule, guess);
  const neighbour = guess + Math.sign(miss);
  return miss !== 0 && Math.abs(day - dueDay(schedule, neighbour)) < Math.abs(miss) ? neighbour : guess;
}

/** The slot that a payment on a date belongs to. */
export function slotOf(schedule: Schedule, date: IsoDate): number {
  return slotNear(schedule, dayNumber(date));
}

/** How many days lie between a day and the nearest due day. */
export function daysOff(schedule: Schedule, day: number): number {
  const guess = slotAbout(schedule, day);
  const miss = day - dueDay(schedule, guess);
  return miss && Math.min(Math.abs(miss), Math.abs(day - dueDay(schedule, guess + Math.sign(miss))));
}

/** The month that a slot belongs to, 1 to 12, whichever way its payment is shifted. For schedules with anchors. */
export function monthOfSlot(schedule: Schedule, slot: number): number {
  return (((monthsAt(schedule, slot) % 12) + 12) % 12) + 1;
}

/** Whether a cadence in months ignores the calendar, and counts 30 days to each. */
export function isCountedInDays({ cadence, anchors }: Schedule): boolean {
  return anchors.length === 0 && PACE[cadence].months !== undefined;
}

function slotAbout(schedule: Schedule, day: number): number {
  return Math.round((day - unshiftedDay(schedule, 0)) / daysPerSlot(schedule));
}

function daysPerSlot(schedule: Schedule): number {
  const { days, months = 0 } = PACE[schedule.cadence];
  return isCountedInDays(schedule) ? 30 * months : days;
}

function monthsAt({ cadence, origin, anchors }: Schedule, slot: number): number {
  return origin + Math.floor(slot / anchors.length) * (PACE[cadence].months ?? 0);
}

// Always counted from the anchor: stepping from the last payment would leave the 31st on the 28th after February.
function unshiftedDay(schedule: Schedule, slot: number): number {
  const { origin, anchors, country } = schedule;
  const anchor = anchors[anchors.length > 1 ? Math.abs(slot % 2) : 0];
  if (!anchor) return origin + slot * daysPerSlot(schedule);
  const month = monthsAt(schedule, slot) + 1;
  if ("day" in anchor) {
    const day = dayNumberFrom(1970, month, anchor.day);
    return anchor.day > 28 ? Math.min(day, dayNumberFrom(1970, month + 1, 0)) : day;
  }
  if ("weekday" in anchor) return nthWeekday(1970, month, anchor.weekday, anchor.nth);
  let day = dayNumberFrom(1970, month, 0);
  for (let count = 0; count < anchor.businessDay; count++) day = businessDaysIn(country).onOrAfter(day + 1);
  return day;
}
