import { type IsoDate, monthsAfter } from "../../../base/dates/dates.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";

// The product's one amortization engine. All amounts are positive minor units; rates are percent a year.

/** The figures from which a loan's schedule is worked out. */
export interface Terms {
  principal: Minor;
  ratePct: number;
  /** The number of due dates, those of a deferral included. */
  months: number;
  firstDue: IsoDate;
  /** The day of the month of later due dates, if not that of the first. */
  day?: number;
  /** The instalment without insurance, when the lender has fixed it. Otherwise it is worked out. */
  instalment?: Minor;
  /** A `partial` deferral pays the interest; a `total` one adds it to the capital. */
  deferral?: { months: number; kind: "partial" | "total" };
  /** A flat amount a month, or a yearly rate on the capital still owed. */
  insurance?: { monthly: Minor } | { ratePctOfOutstanding: number };
  /** From the first due date on or after `from`, the instalment is worked out anew at the new rate. */
  rateChanges?: { from: IsoDate; ratePct: number }[];
  prepayments?: Prepayment[];
}

/** An early repayment. It counts before the first instalment on or after its date. */
export type Prepayment = { date: IsoDate; amount: Minor; keep: "payment" | "term" };

/** One due date. `closing` is `opening` less `prepaid` and `principal`. */
export interface Instalment {
  date: IsoDate;
  opening: Minor;
  prepaid: Minor;
  interest: Minor;
  /** Negative while a total deferral adds interest to the capital. */
  principal: Minor;
  insurance: Minor;
  /** Interest, principal and insurance: what is debited. */
  payment: Minor;
  closing: Minor;
}

/** The constant instalment that repays a capital in some months. */
export function instalmentFor(capital: Minor, ratePct: number, months: number): Minor {
  const rate = ratePct / 1200;
  return roundHalfAway(rate === 0 ? capital / months : (capital * rate) / (1 - (1 + rate) ** -months));
}

/** A month's share of a yearly rate on a capital, rounded half up. */
export function monthlyCharge(capital: Minor, ratePct: number): Minor {
  // In integers, because a float lands on the wrong side of an exact half cent.
  const divisor = 1200n * 1_000_000n;
  return Number((2n * BigInt(capital) * BigInt(Math.round(ratePct * 1e6)) + divisor) / (2n * divisor));
}

/** The date of the nth instalment, from 0. */
export function dueDate({ firstDue, day }: Pick<Terms, "firstDue" | "day">, index: number): IsoDate {
  // Step from the anchor: stepping from the previous date would leave the 31st on the 28th after February.
  return index === 0 ? firstDue : monthsAfter(firstDue, index, day ?? undefined);
}

/** The schedule, to the instalment that clears the capital. */
export function amortize(terms: Terms): Instalment[] {
  const rows: Instalment[] = [];
  let { principal: capital, ratePct, instalment, months } = terms;
  for (let index = 0; index < months && capital > 0; index++) {
    const [opening, date] = [capital, dueDate(terms, index)];
    const isNew = (day: IsoDate) => day <= date && day > (rows.at(-1)?.date ?? "");
    const isDeferred = index < (terms.deferral?.months ?? 0);
    const monthsLeft = () => months - Math.max(index, terms.deferral?.months ?? 0);

    for (const change of (terms.rateChanges ?? []).filter(({ from }) => isNew(from))) {
      [ratePct, instalment] = [change.ratePct, undefined];
    }
    for (const { amount, keep } of (terms.prepayments ?? []).filter(({ date }) => isNew(date))) {
      instalment = keep === "payment" ? (instalment ?? instalmentFor(capital, ratePct, monthsLeft())) : undefined;
      capital = Math.max(0, capital - amount);
      if (instalment) months -= monthsLeft() - Math.min(monthsLeft(), monthsToRepay(capital, ratePct, instalment));
    }

    const interest = monthlyCharge(capital, ratePct);
    let principal = terms.deferral?.kind === "total" ? 0 - interest : 0;
    if (!isDeferred) {
      instalment ??= instalmentFor(capital, ratePct, monthsLeft());
      principal = index >= months - 1 ? capital : Math.min(capital, instalment - interest);
    }
    const insurance = capital > 0 ? insuranceOn(capital, terms.insurance) : 0;
    const payment = interest + principal + insurance;
    const prepaid = opening - capital;
    capital -= principal;
    rows.push({ date, opening, prepaid, interest, principal, insurance, payment, closing: capital });
  }
  return rows;
}

/** How many instalments of a size repay a capital; infinite if they do not cover the interest. */
export function monthsToRepay(capital: Minor, ratePct: number, instalment: Minor): number {
  const rate = ratePct / 1200;
  if (instalment <= capital * rate) return Number.POSITIVE_INFINITY;
  const exact = rate === 0 ? capital / instalment : -Math.log(1 - (capital * rate) / instalment) / Math.log(1 + rate);
  // An instalment rounded down to the cent leaves a few cents over, which the last one takes along.
  return Math.max(1, Math.ceil(exact - 0.01));
}

function insuranceOn(capital: Minor, insurance: Terms["insurance"]): Minor {
  if (!insurance) return 0;
  return "monthly" in insurance ? insurance.monthly : monthlyCharge(capital, insurance.ratePctOfOutstanding);
}
