import { addDays, type IsoDate, monthsAfter } from "../../base/dates/dates.ts";
import { minorToDecimal, roundHalfAway } from "../../base/money/amount.ts";
import { price } from "./amounts.ts";

/** Dates and figures for a demo's memory files, which must stay fresh whatever the day. */
export function datesFrom(today: IsoDate) {
  const year = Number(today.slice(0, 4));
  return {
    year,
    daysAgo: (days: number) => addDays(today, -days),
    /** That day of the month so many months on, or back if negative. */
    inMonths: (months: number, day: number) => monthsAfter(today, months, day),
    /** The next `MM-DD` after today. */
    next: (day: string) => `${today.slice(5) < day ? year : year + 1}-${day}`,
    /** The last `MM-DD` before today. */
    last: (day: string) => `${today.slice(5) > day ? year : year - 1}-${day}`,
  };
}

export type Dates = ReturnType<typeof datesFrom>;

/** A fixed-rate loan, for both the ledger and the memory. `paid` counts the instalments before this month. */
export function demoLoan(principal: number, yearlyPercent: number, months: number, day: number, paid: number) {
  const rate = yearlyPercent / 1200;
  const paymentMinor = Math.round((principal * 100 * rate) / (1 - (1 + rate) ** -months));
  let dueMinor = principal * 100;
  for (let count = 0; count < paid; count++) {
    dueMinor -= paymentMinor - roundHalfAway((dueMinor * yearlyPercent) / 1200);
  }
  const terms = ({ inMonths }: Dates) => `principal: ${principal}
rate: { type: fixed, nominal: ${yearlyPercent} }
term_months: ${months}
start_date: ${inMonths(-paid - 1, day)}
first_payment_date: ${inMonths(-paid, day)}
end_date: ${inMonths(months - paid - 1, day)}
payment_day: ${day}
monthly_payment: ${minorToDecimal(paymentMinor, "EUR")}

# From the lender's table, after instalment ${paid}.
outstanding: ${minorToDecimal(dueMinor, "EUR")}
outstanding_as_of: ${inMonths(-1, day)}`;
  return { day, paid, amount: price(paymentMinor / 100), terms };
}
