import { sumBy } from "../../../base/collections/group.ts";
import { daysBetween, type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { type Loan, loansOf } from "../../wealth/loans/loan.ts";
import { type ChangeOf, dateOfChange, type Effect, isWithinYear, type Setting } from "./change.ts";
import { prepay, requireSchedule } from "./prepay.ts";

// A debit is taken for an instalment of the schedule if it is this close to it.
const NEAR_DAYS = 14;

/** A new monthly expense, or one less. */
export function changeMonthly(setting: Setting, change: ChangeOf<"add_monthly" | "remove_monthly">): Effect {
  const { type, amount, start_date, end_date } = change;
  const start = dateOfChange(setting, start_date);
  if (end_date && end_date < start) throw userError("bad_arguments.what_if_ends_first");
  const amountMinor = fromMajor(type === "add_monthly" ? -amount : amount, setting.main.currency);
  return everyMonth(setting, amountMinor, start, end_date);
}

/** The effect of a new payment or income on the same day of each month. Money out is negative. */
export function everyMonth({ main }: Setting, amountMinor: Minor, start: IsoDate, end?: IsoDate): Effect {
  // Thirteen, because the longest projection ends on the first one's anniversary.
  const dates = Array.from({ length: 13 }, (_, index) => monthsAfter(start, index)).filter(
    (date) => !end || date <= end,
  );
  return {
    adjustments: { events: dates.map((date) => ({ date, account: main, amountMinor })) },
    monthly: amountMinor,
    yearly: amountMinor * Math.min(dates.length, 12),
  };
}

export function oneOff(setting: Setting, { amount, direction, ...change }: ChangeOf<"one_off">): Effect {
  const { main: account } = setting;
  const date = dateOfChange(setting, change.date);
  const amountMinor = fromMajor(direction === "out" ? -amount : amount, account.currency);
  return {
    adjustments: { events: [{ date, account, amountMinor }] },
    monthly: 0,
    oneOff: amountMinor,
    yearly: isWithinYear(setting, date) ? amountMinor : 0,
  };
}

/** The effect of repaying part of a loan: the sum leaves the paying account, and instalments fall or end sooner. */
export function prepayLoan(setting: Setting, change: ChangeOf<"prepay_loan">): Effect {
  const { view, baseline, cash, main, earlier } = setting;
  const { liability } = loansOf(view).find(({ id }) => id === change.liability) as Loan;
  const schedule = requireSchedule(liability, currencyOfItem(view));
  if (schedule.currency !== main.currency)
    throw userError("bad_arguments.what_if_currency", { currency: schedule.currency });
  const date = dateOfChange(setting, change.date);
  const prepayment = { date, amount: fromMajor(change.amount, schedule.currency), keep: change.keep };
  const before = earlier.flatMap(({ loan }) => (loan?.id === liability.id ? loan.prepayment : []));
  const loan = prepay(liability, schedule, prepayment, before, view.settings.country);

  const debits = baseline.events.filter((event) => event.liability?.id === liability.id && event.amountMinor < 0);
  const account = debits.find((debit) => cash.includes(debit.account))?.account ?? main;
  const debitDay = (due: IsoDate) =>
    debits.find((debit) => debit.date >= date && Math.abs(daysBetween(debit.date, due)) <= NEAR_DAYS)?.date ?? due;
  const relief = loan.relief.map((each) => ({ ...each, account, date: debitDay(each.date) }));
  const firstYear = loan.relief.filter((each) => each.date < monthsAfter(date, 12));
  return {
    adjustments: { events: [{ date, account, amountMinor: -loan.prepaid }, ...relief] },
    monthly: loan.payment_before - loan.payment_after,
    oneOff: -loan.prepaid,
    yearly: isWithinYear(setting, date) ? sumBy(firstYear, ({ amountMinor }) => amountMinor) - loan.prepaid : 0,
    loan: { ...loan, id: liability.id, prepayment, approximate: schedule.approximate },
  };
}
