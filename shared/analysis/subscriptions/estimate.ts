import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import type { Minor } from "../../base/money/amount.ts";

const FRESH_DAYS = 30;

/** What moving to another price would save. Negative amounts are a loss. */
export interface Saving {
  monthlyMinor: Minor;
  grossMinor: Minor;
  netMinor: Minor;
  /** Null when the new price is no lower. */
  breakEvenMonths: number | null;
}

/** The saving over some months, less what it costs to switch. */
export function savingOf(currentMinor: Minor, offerMinor: Minor, switchingMinor: Minor, months = 12): Saving {
  const monthlyMinor = currentMinor - offerMinor;
  const grossMinor = monthlyMinor * months;
  const breakEvenMonths = monthlyMinor > 0 ? Math.ceil(switchingMinor / monthlyMinor) : null;
  return { monthlyMinor, grossMinor, netMinor: grossMinor - switchingMinor, breakEvenMonths };
}

/** Whether a price was read too long ago to rely on. */
export function isStale(quotedOn: IsoDate, today: IsoDate): boolean {
  return daysBetween(quotedOn, today) > FRESH_DAYS;
}

/** Refuses a date that has not come yet. */
export function requireNotFuture(date: IsoDate, today: IsoDate, argument: string): void {
  if (date > today) throw userError("future_date.subscription", { argument, today });
}
