import { compareText, sumBy } from "../../../base/collections/group.ts";
import { addDays, daysBetween, type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";
import { fromMajor } from "../../../base/money/amount.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { minorOrNull } from "../../scope/manual-totals.ts";
import { lastDueDate } from "./due-dates.ts";
import type { Loan } from "./loan.ts";
import { absent, instalmentsOf } from "./schedule.ts";

export const REMINDERS = ["not_yet", "due", "urgent", "ended"] as const;

const URGENT_DAYS = 90;
const DAYS_FOR_A_PACE = 30;

/** A lease seen from its end: the rents left, when to decide, and where the mileage is heading. */
export function leaseView({ liability, currency }: Loan, today: IsoDate) {
  const end = liability.end_date ?? lastDueDate(liability);
  const rents =
    end && liability.monthly_payment != null
      ? instalmentsOf(liability, currency, { from: addDays(today, 1), to: end })
      : null;
  const decideFrom = end && monthsAfter(end, -6);
  return {
    end_date: end,
    rents_left: rents?.length ?? null,
    commitment: rents && sumBy(rents, ({ payment }) => payment),
    residual_value: minorOrNull(liability.residual_value, currency),
    decide_from: decideFrom,
    reminder: end && decideFrom ? reminderOn(today, decideFrom, end) : null,
    mileage: end ? mileageOf(liability, currency, end) : null,
  };
}

/** The fields that a lease's view still needs. */
export function missingForLease(liability: Liability): string[] {
  const { monthly_payment, mileage_limit_km, excess_km_fee, residual_value, kind, start_date, initial_km } = liability;
  const pace = paceOf(liability);
  return absent({
    monthly_payment,
    end_date: lastDueDate(liability),
    residual_value: kind === "loa" ? residual_value : 0,
    mileage_limit_km,
    excess_km_fee,
    start_date: start_date ?? (initial_km == null ? null : pace),
    initial_km: initial_km ?? (start_date ? pace : null),
    odometer: liability.odometer?.[0],
  });
}

function reminderOn(today: IsoDate, decideFrom: IsoDate, end: IsoDate): (typeof REMINDERS)[number] {
  if (today > end) return "ended";
  if (daysBetween(today, end) <= URGENT_DAYS) return "urgent";
  return today >= decideFrom ? "due" : "not_yet";
}

// From the start if the odometer then is known, else between the first and the last reading.
function paceOf({ odometer, start_date, initial_km }: Liability) {
  const readings = (odometer ?? []).toSorted((a, b) => compareText(a.date, b.date) || a.km - b.km);
  const first = start_date && initial_km != null ? { date: start_date, km: initial_km } : readings[0];
  const last = readings.at(-1);
  if (!first || !last || daysBetween(first.date, last.date) < DAYS_FOR_A_PACE) return null;
  return { last, kmADay: (last.km - first.km) / daysBetween(first.date, last.date) };
}

function mileageOf(liability: Liability, currency: string, end: IsoDate) {
  const { mileage_limit_km: limit, excess_km_fee: fee, initial_km, start_date } = liability;
  const pace = paceOf(liability);
  if (!pace) return null;
  const { last, kmADay } = pace;
  const estimated = start_date ? Math.min(last.km, kmADay * daysBetween(start_date, last.date)) : null;
  const driven = initial_km == null ? estimated : last.km - initial_km;
  const projected = driven === null ? null : Math.round(driven + kmADay * Math.max(0, daysBetween(last.date, end)));
  const excess = projected === null || limit == null ? null : Math.max(0, projected - limit);
  return {
    read_on: last.date,
    km_a_year: Math.round(kmADay * 365),
    limit_km: limit ?? null,
    projected_km: projected,
    excess_km: excess,
    excess_cost: excess === null || fee == null ? null : fromMajor(excess * fee, currency),
  };
}
