import { sumBy } from "../../../base/collections/group.ts";
import type { Minor } from "../../../base/money/amount.ts";
import { monthlyCharge } from "./amortize.ts";
import { LONGEST_TERM } from "./terms.ts";

/** A loan or a card, reduced to the three figures that a payoff plan needs. */
export interface Debt {
  owed: Minor;
  ratePct: number;
  /** Paid every month whatever the plan, insurance aside. */
  payment: Minor;
}

/** How some debts get repaid. Months count from 1; null is never. */
export interface Plan<Each extends Debt> {
  months: number | null;
  interest: Minor | null;
  /** In the order in which spare money goes to them. */
  debts: { debt: Each; month: number | null; interest: Minor }[];
}

const STRATEGIES = {
  avalanche: (a: Debt, b: Debt) => b.ratePct - a.ratePct || a.owed - b.owed,
  snowball: (a: Debt, b: Debt) => a.owed - b.owed || b.ratePct - a.ratePct,
};

/** Pays the same total each month: the extra, and the payments of cleared debts, go to the first debt in line. */
export function planPayoff<Each extends Debt>(debts: Each[], strategy: keyof typeof STRATEGIES, extra: Minor) {
  return simulate(debts.toSorted(STRATEGIES[strategy]), sumBy(debts, ({ payment }) => payment) + extra);
}

/** Pays each debt its own payment and no more. */
export function planMinimums<Each extends Debt>(debts: Each[]): Plan<Each> {
  return simulate(debts, 0);
}

function simulate<Each extends Debt>(debts: Each[], budget: Minor): Plan<Each> {
  const lines = debts.map((debt) => ({ debt, owed: debt.owed, interest: 0, month: null as number | null }));
  // A debt that outgrows its payments is left before it outgrows exact numbers.
  const isOpen = ({ owed }: { owed: Minor }) => owed > 0 && owed < 2 ** 48;
  for (let month = 1; month <= LONGEST_TERM && lines.some(isOpen); month++) {
    const open = lines.filter(isOpen);
    let spare = budget;
    for (const line of open) {
      const interest = monthlyCharge(line.owed, line.debt.ratePct);
      const due = line.owed + interest;
      // As in a schedule, the last instalment takes along the few cents that rounding left.
      const paid = due <= line.debt.payment * 1.01 ? due : line.debt.payment;
      line.interest += interest;
      line.owed = due - paid;
      spare -= paid;
    }
    for (const line of open) {
      const paid = Math.max(0, Math.min(spare, line.owed));
      line.owed -= paid;
      spare -= paid;
      if (line.owed === 0) line.month = month;
    }
  }
  const isRepaid = lines.every(({ owed }) => owed === 0);
  return {
    months: isRepaid ? lines.reduce((last, { month }) => Math.max(last, month ?? 0), 0) : null,
    interest: isRepaid ? sumBy(lines, ({ interest }) => interest) : null,
    debts: lines.map(({ debt, month, interest }) => ({ debt, month, interest })),
  };
}
