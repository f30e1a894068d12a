import { compareText } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import { fromMajor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { amortize, monthlyCharge, monthsToRepay, type Terms } from "./amortize.ts";
import { dueDatesAfter, dueDatesOf, monthsFrom } from "./due-dates.ts";

/** In months. What takes longer is taken never to be repaid. */
export const LONGEST_TERM = 1200;

/** The nominal rate on a day, recorded changes included. */
export function rateOn(liability: Liability, date: IsoDate): number | null {
  return rateChangesOf(liability).findLast(({ from }) => from <= date)?.ratePct ?? liability.rate?.nominal ?? null;
}

/** The loan as it was made, if the file gives its principal, rate and term. */
export function termsFromPrincipal(liability: Liability, currency: Currency): Terms | null {
  const { principal, rate, deferral } = liability;
  const dates = dueDatesOf(liability);
  if (principal == null || rate?.nominal == null || !dates?.months) return null;
  return {
    ...dates,
    months: dates.months,
    principal: fromMajor(principal, currency),
    ratePct: rate.nominal,
    deferral: deferral ? { months: deferral.months, kind: deferral.kind ?? "partial" } : undefined,
    insurance: insuranceOf(liability, currency),
    ...eventsAfter("", liability, currency),
  };
}

/** The loan from the lender's dated figure on, if the file gives one. */
export function termsFromOutstanding(liability: Liability, currency: Currency): Terms | null {
  const { outstanding, outstanding_as_of, monthly_payment } = liability;
  if (!outstanding_as_of) return null;
  const dates = dueDatesAfter(liability, outstanding_as_of);
  const ratePct = rateOn(liability, outstanding_as_of);
  if (outstanding == null || ratePct === null || !dates) return null;
  const principal = fromMajor(outstanding, currency);
  const insurance = insuranceOf(liability, currency);
  const deferral = deferralLeft(liability, dates.firstDue);
  const events = eventsAfter(outstanding_as_of, liability, currency);
  const terms = { ...dates, principal, ratePct, insurance, deferral, ...events };

  // During a deferral the stated payment is not the one that will repay the capital.
  if (monthly_payment && !(deferral && dates.months)) {
    const [first] = amortize({ ...terms, months: 1 });
    const instalment = fromMajor(monthly_payment, currency) - (first?.insurance ?? 0);
    const months = Math.min(monthsToRepay(principal, ratePct, instalment), dates.months || Number.POSITIVE_INFINITY);
    if (months <= LONGEST_TERM) return { ...terms, months: months + (deferral?.months ?? 0), instalment };
  }
  return dates.months ? { ...terms, months: dates.months } : null;
}

function deferralLeft(liability: Liability, nextDue: IsoDate): Terms["deferral"] {
  const [{ deferral }, all] = [liability, dueDatesOf(liability)];
  const months = deferral && all ? deferral.months - monthsFrom(all.firstDue, nextDue) : 0;
  return months > 0 ? { months, kind: deferral?.kind ?? "partial" } : undefined;
}

// What happened up to the day of the lender's figure is in that figure already.
function eventsAfter(day: IsoDate, liability: Liability, currency: Currency): Partial<Terms> {
  return {
    rateChanges: rateChangesOf(liability).filter(({ from }) => from > day),
    prepayments: (liability.prepayments ?? [])
      .filter(({ date }) => date > day)
      .map((each) => ({ ...each, amount: fromMajor(each.amount, currency) })),
  };
}

function rateChangesOf({ rate_changes }: Liability) {
  return (rate_changes ?? [])
    .map(({ from, nominal }) => ({ from, ratePct: nominal }))
    .sort((a, b) => compareText(a.from, b.from));
}

function insuranceOf({ insurance, principal }: Liability, currency: Currency): Terms["insurance"] {
  if (insurance?.monthly != null) return { monthly: fromMajor(insurance.monthly, currency) };
  if (insurance?.rate_pct == null) return undefined;
  if (insurance.basis === "outstanding") return { ratePctOfOutstanding: insurance.rate_pct };
  return principal == null ? undefined : { monthly: monthlyCharge(fromMajor(principal, currency), insurance.rate_pct) };
}
