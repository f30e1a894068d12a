import { sumBy } from "../../../base/collections/group.ts";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { within } from "../../../base/dates/periods.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { amortize, type Instalment, type Prepayment } from "./amortize.ts";
import type { Schedule } from "./schedule.ts";

type Figure = (row: Instalment) => Minor;
type Offer = { capital: Minor; ratePct: number; months?: number };

/** The instalments still to come after a day. */
export function rowsAfter(rows: Instalment[], date: IsoDate): Instalment[] {
  return within(rows, { from: addDays(date, 1) });
}

/** Repaying some capital at the end of a day. The saving is interest and insurance; the capital was owed anyway. */
export function prepaying({ terms, rows }: Schedule, prepayment: Prepayment, costs: Minor) {
  const prepayments = [...(terms.prepayments ?? []), { ...prepayment, date: addDays(prepayment.date, 1) }];
  const after = rowsAfter(amortize({ ...terms, prepayments }), prepayment.date).filter(
    (row) => row.closing + row.payment > 0,
  );
  return compare(rowsAfter(rows, prepayment.date), after, (row) => row.interest + row.insurance, costs);
}

/** A new loan for the capital left, at another rate. Costs are paid in cash, and the insurance stays as it is. */
export function refinancing(schedule: Schedule, today: IsoDate, offer: Offer, costs: Minor) {
  const before = rowsAfter(schedule.rows, today);
  const after = amortize({
    principal: offer.capital,
    ratePct: offer.ratePct,
    months: offer.months ?? before.length,
    firstDue: before[0]?.date ?? today,
    day: schedule.terms.day,
    insurance: schedule.terms.insurance,
  });
  // The first row may hold an early repayment that is already made, and is out of `offer.capital` too.
  const paid = (row: Instalment) =>
    row.payment + (row === before[0] ? row.prepaid - (row.opening - offer.capital) : row.prepaid);
  return compare(before, after, paid, costs);
}

/** Another insurer at a flat premium. `current` is for a premium that is debited apart from the loan. */
export function reinsuring(left: Instalment[], premiums: { current?: Minor; offered: Minor }, costs: Minor) {
  const at = (premium: Minor | undefined) =>
    left.map((row) => {
      const insurance = premium ?? row.insurance;
      return { ...row, insurance, payment: row.payment - row.insurance + insurance };
    });
  return compare(at(premiums.current), at(premiums.offered), (row) => row.insurance, costs);
}

function compare(before: Instalment[], after: Instalment[], figure: Figure, costs: Minor) {
  const gross = sumBy(before, figure) - sumBy(after, figure);
  const figureOf = (row: Instalment | undefined) => (row ? figure(row) : 0);
  let saved = 0;
  let lastMonthShort = 0;
  for (let index = 0; index < Math.max(before.length, after.length); index++) {
    saved += figureOf(before[index]) - figureOf(after[index]);
    if (saved < costs) lastMonthShort = index + 1;
  }
  return {
    payment_before: before[0]?.payment ?? 0,
    payment_after: after[0]?.payment ?? 0,
    end_before: before.at(-1)?.date ?? null,
    end_after: after.at(-1)?.date ?? null,
    gross_saving: gross,
    costs,
    net_saving: gross - costs,
    /** The instalment, from 1, from which the savings cover the costs for good. Null if they never do. */
    break_even_month: gross > costs ? lastMonthShort + 1 : null,
  };
}
