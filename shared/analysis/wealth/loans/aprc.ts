import { sumBy } from "../../../base/collections/group.ts";
import { clampedDay, daysBetween, type IsoDate, monthOf, monthsAfter } from "../../../base/dates/dates.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { amortize } from "./amortize.ts";
import { monthsFrom } from "./due-dates.ts";
import { termsFromPrincipal } from "./terms.ts";

const HIGHEST_RATE_PCT = 10_000;

/** The rate in percent at which a rising function of it reaches zero, or null if no rate does. */
export function rateWhere(excess: (ratePct: number) => number): number | null {
  let [low, high] = [0, HIGHEST_RATE_PCT];
  if (excess(low) > 0 || excess(high) < 0) return null;
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (excess(middle) < 0) low = middle;
    else high = middle;
  }
  return low;
}

/** The APRC (TAEG) of annex I of directives 2008/48 and 2014/17: the yearly rate that makes the payments worth the sum received. */
export function aprc(received: Minor, payments: { years: number; amount: Minor }[]): number | null {
  return rateWhere(
    (ratePct) => received - sumBy(payments, ({ years, amount }) => amount / (1 + ratePct / 100) ** years),
  );
}

/** A loan's APRC as it was made, to two decimals, with the fees and the insurance that its file records. */
export function aprcOf(liability: Liability, currency: Currency): number | null {
  const terms = termsFromPrincipal(liability, currency);
  if (!terms?.principal) return null;
  const start = liability.start_date;
  const yearsToFirst = start ? yearsBetween(start, terms.firstDue) : 1 / 12;
  const rows = amortize({ ...terms, rateChanges: [], prepayments: [] });
  const payments = rows.map(({ payment }, index) => ({ years: yearsToFirst + index / 12, amount: payment }));
  const rate = aprc(terms.principal - fromMajor(liability.fees ?? 0, currency), payments);
  return rate === null ? null : Number(rate.toFixed(2));
}

// The directives count whole months as twelfths of a year, and what is left in days.
function yearsBetween(from: IsoDate, to: IsoDate): number {
  const day = Number(to.slice(8));
  const months = monthsFrom(from, to) - (clampedDay(monthOf(from), day) < from ? 1 : 0);
  return months / 12 + daysBetween(from, monthsAfter(to, -months, day)) / 365;
}
