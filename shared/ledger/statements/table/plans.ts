import { sumBy } from "../../../base/collections/group.ts";
import { writtenNumber } from "../values/written-number.ts";
import { type Column, most } from "./columns.ts";
import { type NumberRole, namesDate, numberRole } from "./header-words.ts";
import { namesCurrency } from "./sections.ts";
import { textRole } from "./text-roles.ts";

/** One way to get a row's amount from its columns. */
export interface Plan {
  /** The columns that add up to the amount, each with the sign that makes money out negative. */
  parts: { column: Column; factor: 1 | -1 }[];
  /** True when the headers or the signs tell debits from credits. */
  isSided: boolean;
  fee?: Column;
  balance?: Column;
  /** True when the balance is the one before the row. */
  isBalanceBefore?: boolean;
  /** True when only running balances that bear it out can justify the plan. */
  needsProof?: boolean;
}

const OPENING = /begin|start|opening|before|anfang|voor/;

/** Whether a column of numbers could hold money, though no header says so. */
export function isUnnamedMoney({ label, values }: Column): boolean {
  if (numberRole(label) || textRole(label) || namesDate(label)) return false;
  return values.length > 0 && !most(values, (value) => /^(?:0\d|\d{8})/.test(value));
}

/** The plans that the headers suggest, the likeliest first. */
export function namedPlans(named: (role: NumberRole) => Column[], numeric: Column[]): Plan[] {
  const filled = (columns: Column[]) => columns.filter(({ kind }) => kind !== "empty");
  const all = filled([...named("net"), ...named("amount")]);
  const amounts = all.filter(({ kind }) => kind === "number" || all.every((other) => other.kind !== "number"));
  const singles = amounts.filter(({ fill }) => amounts.every((other) => other.fill <= fill * 1.25)).map(single);
  const sides = [named("debit"), named("credit")].map((side) => filled(side)[0] ?? side[0]);
  const [debit, credit] = sides;
  const pair = debit && credit && filled([debit, credit]).length > 0 ? [sided(debit, credit)] : [];
  const plans = amounts.some(hasMinus) ? [...singles, ...pair] : [...pair, ...singles];
  if (plans.length > 0) return plans;
  const perCurrency = filled(numeric.filter(({ header }) => namesCurrency(header)));
  if (perCurrency.length > 0) return [{ parts: perCurrency.map((column) => ({ column, factor: 1 })), isSided: false }];
  // With one side named, the other is whichever column fills its gaps.
  const [lone] = filled([...named("debit"), ...named("credit")]);
  const [foreign] = filled(named("foreign"));
  if (!lone) return foreign?.label.includes("local") ? [single(foreign)] : [];
  const other = numeric.find((column) => isUnnamedMoney(column) && lone.fill + column.fill <= 1);
  if (other) return [lone === debit ? sided(lone, other) : sided(other, lone)];
  return [lone === debit && !hasMinus(lone) ? { parts: [{ column: lone, factor: -1 }], isSided: true } : single(lone)];
}

/** The plans that the values alone allow, the likeliest first. */
export function unnamedPlans(unnamed: Column[], columns: Column[]): Plan[] {
  const likely = unnamed.filter(({ values }) => values.some(looksLikeMoney));
  if (likely.length === 0 || !columns.some(({ kind, label }) => kind === "text" && textRole(label) !== "other"))
    return [];
  // Cheque numbers fill the gaps between deposits too, so columns that lie apart must both look like money.
  const likeliness = (pair: readonly Column[]) => pair.filter((column) => likely.includes(column)).length;
  const pairs = unnamed
    .flatMap((first, at) => unnamed.slice(at + 1).map((second) => [first, second] as const))
    .filter((pair) => fillEachOther(pair) && likeliness(pair) >= (pair[1].index - pair[0].index > 1 ? 2 : 1))
    .sort((a, b) => likeliness(b) - likeliness(a))
    .map(([first, second]) => unnamedPair(first, second));
  const full = likely.filter((column) => activity(column) > 0.8);
  const singles = [...full.filter(hasMinus), ...full.filter((column) => !hasMinus(column))].map(single);
  const wholes = unnamed.filter((column) => !likely.includes(column));
  const plans = [...pairs, ...singles];
  return plans.length > 0 ? [...plans, ...wholes.map((column) => ({ ...single(column), needsProof: true }))] : [];
}

function fillEachOther(pair: readonly Column[]): boolean {
  return pair.every((column) => activity(column) < 1) && Math.abs(sumBy(pair, activity) - 1) <= 0.2;
}

/** Debits come first, unless a minus shows otherwise. */
function unnamedPair(first: Column, second: Column): Plan {
  if (hasMinus(second) && !hasMinus(first)) return sided(second, first);
  return { ...sided(first, second), isSided: hasMinus(first) };
}

const looksLikeMoney = (value: string) => /[.,]\d{2,3}(?!\d)|^[-−+(]|\p{Sc}/u.test(value);

const isNegative = (value: string) => writtenNumber(value)?.sign === "-";

const hasMinus = ({ values }: Column) => values.some(isNegative);

/** The share of the rows with something other than zero in the column. */
function activity({ values, fill }: Column): number {
  return (fill * values.filter((value) => /[1-9]/.test(value)).length) / values.length;
}

const single = (column: Column): Plan => ({ parts: [{ column, factor: 1 }], isSided: false });

// Banks write debits with a minus or without. The odd one out in a column is a reversal.
function sided(debit: Column, credit: Column): Plan {
  const nonZero = ({ values }: Column) => values.filter((value) => /[1-9]/.test(value));
  const debits = nonZero(debit);
  const debitsNegative = debits.filter(isNegative).length * 2 >= debits.length && debits.length > 0;
  const creditsNegative = !debitsNegative && most(nonZero(credit), isNegative);
  return {
    parts: [
      { column: debit, factor: debitsNegative ? 1 : -1 },
      { column: credit, factor: creditsNegative ? -1 : 1 },
    ],
    isSided: true,
  };
}

/** Some banks charge the fee on top of the amount and some have counted it in; balances tell which. */
export function withFee(plan: Plan, fee: Column | undefined, columns: Column[]): Plan[] {
  const isNet = plan.parts.some(({ column }) => numberRole(column.label) === "net" || column.label === "total");
  if (!fee || isNet) return [plan];
  // Beside a foreign amount, the fee is part of how the billed amount came about.
  const isBreakdown = columns.some(({ label }) => /^(?:foreign|original).* amount|^original ?betrag/.test(label));
  return isBreakdown || /total|incl/.test(fee.label) ? [plan, { ...plan, fee }] : [{ ...plan, fee }, plan];
}

/** A plan with each column that could be its running balance. */
export function withBalance(plan: Plan, named: Column[], unnamed: Column[]): Plan[] {
  const after = named.filter(({ label }) => !OPENING.test(label));
  if (after.length > 0) return after.map((balance) => ({ ...plan, balance }));
  const free = unnamed.filter((column) => !plan.parts.some((part) => part.column === column));
  // Read backwards, balances before the row mirror balances after it with the signs turned, so the signs must be known.
  const hasSigns = plan.isSided || plan.parts.some(({ column }) => hasMinus(column));
  const guesses = (hasSigns ? [false, true] : [false]).flatMap((isBalanceBefore) =>
    [...named, ...free].map((balance) => ({ ...plan, balance, isBalanceBefore, needsProof: true })),
  );
  return [plan, ...guesses];
}
