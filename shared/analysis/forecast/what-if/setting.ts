import { addMonths, clampedDay, type IsoDate, monthOf } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Setting } from "./change.ts";

/** Whether what is paid from an account comes out of the cash that is reported, directly or through a card. */
export function reachesCash({ cash, baseline }: Setting, account: Account | null): boolean {
  const payer = baseline.cards.find((card) => card.account === account)?.paidFrom ?? account;
  return cash.includes(payer as Account);
}

/** A change's date: today if it has none, and never a day that is past. */
export function dateOfChange({ view: { today } }: Setting, date: IsoDate = today): IsoDate {
  if (date >= today) return date;
  throw userError("bad_arguments.what_if_past", { date, today });
}

/** The same day some months later, or that month's last. */
export function monthsAfter(date: IsoDate, count: number): IsoDate {
  return clampedDay(addMonths(monthOf(date), count), Number(date.slice(8)));
}

/** Whether a day is within twelve months of today. */
export function isWithinYear({ view }: Setting, date: IsoDate): boolean {
  return date <= monthsAfter(view.today, 12);
}
