import { addDays, dateOfDay, dayNumber, type IsoDate } from "../../base/dates/dates.ts";
import type { Period } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import { dueDay, monthOfSlot, slotNear, slotOf } from "./schedule.ts";
import type { Series } from "./series.ts";

/** One payment that is expected. */
export interface Occurrence {
  series: Series;
  date: IsoDate;
  amountMinor: Minor;
  /** The statements go past its date and do not show it. */
  overdue: boolean;
}

/**
 * The payments of a series that fall due in a period and that the ledger does not hold. A late one keeps its own
 * date, so start the period at `series.nextDate` to get it.
 */
export function occurrencesOf(series: Series, { from, to }: Period): Occurrence[] {
  const { nextDate, schedule, expectedMinor, status, knownUntil } = series;
  if (nextDate === null) return [];
  const dates = [nextDate];
  const end = dayNumber(to);
  const first = dueDay(schedule, slotOf(schedule, nextDate));
  for (let day = dueAfter(series, first); day <= end; day = dueAfter(series, day)) dates.push(dateOfDay(day));
  return dates
    .filter((date) => date >= from && date <= to)
    .map((date) => ({ series, date, amountMinor: expectedMinor, overdue: status === "overdue" && date < knownUntil }));
}

/** The next payment's date. What fell due after the statements end was presumably paid, so it is not that. */
export function nextDateOf(series: Series, today: IsoDate): IsoDate | null {
  const { nextDate, status, knownUntil } = series;
  if (status !== "active" || knownUntil === today) return nextDate;
  return occurrencesOf(series, { from: today, to: addDays(today, 400) })[0]?.date ?? nextDate;
}

/** The due date that follows a payment, whether or not the series went on. */
export function dueAfterPayment(series: Pick<Series, "schedule" | "pausedMonths">, paidOn: IsoDate): IsoDate {
  const { schedule } = series;
  return dateOfDay(dueAfter(series, dueDay(schedule, slotOf(schedule, paidOn))));
}

/** The first due day after a day, as `dayNumber`s. */
export function dueAfter({ schedule, pausedMonths }: Pick<Series, "schedule" | "pausedMonths">, day: number): number {
  let slot = slotNear(schedule, day);
  while (dueDay(schedule, slot) <= day || pausedMonths.includes(monthOfSlot(schedule, slot))) slot++;
  return dueDay(schedule, slot);
}
