import { sumBy } from "../../../base/collections/group.ts";
import { addDays, type IsoDate } from "../../../base/dates/dates.ts";
import { type Period, within } from "../../../base/dates/periods.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { isLease } from "../../scope/manual-totals.ts";
import { amortize, dueDate, type Instalment, monthsToRepay, type Terms } from "./amortize.ts";
import { dueDatesAfter, dueDatesOf } from "./due-dates.ts";
import { LONGEST_TERM, termsFromOutstanding, termsFromPrincipal } from "./terms.ts";

/** A liability's schedule. */
export interface Schedule {
  currency: Currency;
  /** What the future rows follow from: the loan as it was made, or the lender's dated figure rolled forward. */
  basis: "principal" | "outstanding";
  /** Change these and `amortize` again for a scenario. With basis `outstanding` they start at that figure's date. */
  terms: Terms;
  /** Past and future, oldest first. */
  rows: Instalment[];
  /** The rate may move, so later rows are an estimate at today's. */
  approximate: boolean;
  /** The lender's figure is too far from the table for the loan to have run as its file says. */
  isOffTable: boolean;
}

// Rounding and the counting of days explain a difference up to the larger of these.
const TOLERATED = { major: 50, share: 0.02 };

export { isLease };

/** The schedule that a liability's file allows, or null: `missingForSchedule` then says what it lacks. */
export function scheduleOf(liability: Liability, householdCurrency: Currency): Schedule | null {
  if (isLease(liability)) return null;
  const currency = liability.currency ?? householdCurrency;
  const [original, rolled] = [termsFromPrincipal(liability, currency), termsFromOutstanding(liability, currency)];
  const facts = { currency, approximate: (liability.rate?.type ?? "fixed") !== "fixed", isOffTable: false };
  if (!original) return rolled && { ...facts, basis: "outstanding", terms: rolled, rows: amortize(rolled) };

  const [table, day] = [amortize(original), liability.outstanding_as_of ?? ""];
  const expected = capitalAfter(table, original, day);
  if (!rolled || rolled.principal === expected) return { ...facts, basis: "principal", terms: original, rows: table };
  const tolerance = Math.max(fromMajor(TOLERATED.major, currency), expected * TOLERATED.share);
  const isOffTable = Math.abs(rolled.principal - expected) > tolerance;
  const terms = isOffTable ? rolled : withInstalmentOf(original, rolled, day);
  const rows = [...within(table, { to: day }), ...amortize(terms)];
  return { ...facts, isOffTable, basis: "outstanding", terms, rows };
}

// A lender does not change the instalment for a small difference in the capital: the last ones make up for it.
function withInstalmentOf(original: Terms, rolled: Terms, day: IsoDate): Terms {
  const soFar = {
    ...original,
    rateChanges: original.rateChanges?.filter(({ from }) => from <= day),
    prepayments: original.prepayments?.filter(({ date }) => date <= day),
  };
  const left = within(amortize(soFar), { from: addDays(day, 1) });
  if (!left[0] || rolled.deferral) return rolled;
  const instalment = left[0].interest + left[0].principal;
  const months = Math.min(left.length, monthsToRepay(rolled.principal, rolled.ratePct, instalment));
  return { ...rolled, instalment, months };
}

/** The fields to record so that a loan has a schedule, by the shorter of the two ways. None is ever guessed. */
export function missingForSchedule(liability: Liability): string[] {
  const { principal, outstanding, outstanding_as_of, term_months, end_date, monthly_payment, rate } = liability;

  const fromPrincipal = absent({ principal, start_date: dueDatesOf(liability), term_months: term_months ?? end_date });
  const after = dueDatesAfter(liability, outstanding_as_of ?? "1970-01-01");
  const fromOutstanding = absent({
    outstanding,
    outstanding_as_of,
    payment_day: after,
    monthly_payment: monthly_payment ?? after?.months,
  });
  return [
    ...absent({ "rate.nominal": rate?.nominal }),
    ...(fromOutstanding.length < fromPrincipal.length ? fromOutstanding : fromPrincipal),
  ];
}

/** The names of the fields whose value is not known. */
export function absent<Name extends string>(fields: Partial<Record<Name, unknown>>): Name[] {
  return (Object.keys(fields) as Name[]).filter((name) => fields[name] == null);
}

/** The capital owed at the end of a day. */
export function capitalOn({ rows, terms, basis }: Schedule, date: IsoDate, liability: Liability): Minor {
  if (basis === "principal") return capitalAfter(rows, terms, date);
  if (date >= (liability.outstanding_as_of ?? ""))
    return capitalAfter(within(rows, { from: terms.firstDue }), terms, date);
  return within(rows, { to: date }).at(-1)?.closing ?? rows[0]?.opening ?? terms.principal;
}

// An early repayment shows in the next row, but is owed no more from its own day.
function capitalAfter(rows: Instalment[], { principal, prepayments = [] }: Terms, date: IsoDate): Minor {
  const last = within(rows, { to: date }).at(-1);
  const since = prepayments.filter((each) => each.date <= date && each.date > (last?.date ?? ""));
  return Math.max(0, (last?.closing ?? principal) - sumBy(since, ({ amount }) => amount));
}

/** What a liability debits in a period, as positive amounts: by its schedule, else by its stated monthly payment. */
export function instalmentsOf(
  liability: Liability,
  householdCurrency: Currency,
  period: Period,
): { date: IsoDate; payment: Minor }[] {
  const schedule = scheduleOf(liability, householdCurrency);
  if (schedule) return within(schedule.rows, period).filter(({ payment }) => payment > 0);
  const dates = dueDatesAfter(liability, addDays(period.from, -1));
  if (!dates || !liability.monthly_payment) return [];
  const payment = fromMajor(liability.monthly_payment, liability.currency ?? householdCurrency);
  const length = dates.months ?? LONGEST_TERM;
  const due = Array.from({ length }, (_, index) => ({ date: dueDate(dates, index), payment }));
  return within(due, period);
}
