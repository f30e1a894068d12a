import { sumBy } from "../../../base/collections/group.ts";
import { addDays } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { amortize, type Instalment, type Prepayment } from "../../wealth/loans/amortize.ts";
import { penaltyFor } from "../../wealth/loans/penalty.ts";
import { isLease, missingForSchedule, type Schedule, scheduleOf } from "../../wealth/loans/schedule.ts";

/** A loan's schedule, or an error that says what its file lacks. */
export function requireSchedule(liability: Liability, householdCurrency: Currency): Schedule {
  const schedule = scheduleOf(liability, householdCurrency);
  if (schedule) return schedule;
  if (isLease(liability)) throw userError("bad_arguments.what_if_lease");
  throw userError("not_enough_data.what_if_loan", { missing: missingForSchedule(liability).join(", ") });
}

/** What one prepayment changes, on top of the `earlier` ones of the same scenario. */
export function prepay(
  liability: Liability,
  schedule: Schedule,
  prepayment: Prepayment,
  earlier: Prepayment[],
  country: string | null,
) {
  const made = [...(schedule.terms.prepayments ?? []), ...earlier];
  const before = amortize({ ...schedule.terms, prepayments: made });
  const after = amortize({ ...schedule.terms, prepayments: [...made, prepayment] });
  const less = (figure: (row: Instalment) => Minor) => sumBy(before, figure) - sumBy(after, figure);
  const prepaid = 0 - less((row) => row.prepaid);
  if (prepaid <= 0) throw userError("bad_arguments.what_if_nothing_owed");

  const next = (rows: Instalment[]) => rows.find(({ date }) => date >= prepayment.date)?.payment ?? 0;
  const eve = addDays(prepayment.date, -1);
  const { amount, basis } = penaltyFor(liability, schedule, { date: eve, amount: prepaid }, country);
  const stated = liability.early_repayment_penalty;
  return {
    prepaid,
    /** By how much each instalment falls, to the loan's old end. */
    relief: before
      .map(({ date, payment }, index) => ({ date, amountMinor: payment - (after[index]?.payment ?? 0) }))
      .filter(({ amountMinor }) => amountMinor !== 0),
    payment_before: next(before),
    payment_after: next(after),
    end_before: before.at(-1)?.date ?? prepayment.date,
    end_after: after.at(-1)?.payment === 0 ? prepayment.date : (after.at(-1)?.date ?? prepayment.date),
    interest_saved: less((row) => row.interest),
    insurance_saved: less((row) => row.insurance),
    penalty: amount,
    penalty_basis: basis,
    penalty_terms: typeof stated === "string" ? stated : undefined,
  };
}
