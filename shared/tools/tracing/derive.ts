import { userError } from "../../base/errors/user-error.ts";
import { exponentOf } from "../../base/money/currency.ts";
import type { Quantity } from "./facts.ts";
import { type Fraction, fractionOf, minus, over, plus, rounded, times } from "./fractions.ts";
import type { Evidence } from "./number-check.ts";
import { type Meaning, meaningsOf, sharedUnit } from "./operands.ts";

export const OPERATIONS = [
  "sum",
  "difference",
  "product",
  "ratio",
  "percent_of",
  "percent_change",
  "average",
  "per_period",
] as const;

export const PERIODS = ["day", "week", "month", "quarter", "year"] as const;
type Period = (typeof PERIODS)[number];
const IN_A_YEAR: Record<Period, number> = { day: 365, week: 52, month: 12, quarter: 4, year: 1 };

/** A sum to do. */
export interface Calculation {
  operation: (typeof OPERATIONS)[number];
  values: number[];
  from?: Period;
  to?: Period;
}

type Exact = Omit<Quantity, "value"> & { exact: Fraction };

const HUNDRED: Fraction = [100n, 1n];
const LARGEST = 1e12;

/** The result of a calculation on traced figures, rounded once, with the labels of its inputs. */
export function derive(calculation: Calculation, evidence: Evidence): Quantity {
  const { exact, ...meaning } = calculate(calculation, evidence);
  if (exact[1] === 0n) throw userError("bad_arguments.divides_by_zero");
  const value = rounded(exact, meaning.currency ? exponentOf(meaning.currency) : 2);
  if (Math.abs(value) > LARGEST) throw userError("bad_arguments.result_too_large");
  return { ...meaning, value };
}

function calculate({ operation, values, from, to }: Calculation, evidence: Evidence): Exact {
  const unitOf = (some: number[]) => sharedUnit(some.map((value, index) => meaningsOf(value, index, evidence)));
  if (operation === "sum" || operation === "average") {
    const sum = values.map(fractionOf).reduce(plus);
    return { ...unitOf(values), exact: operation === "sum" ? sum : over(sum, fractionOf(values.length)) };
  }
  const [a = 0, b = 0] = values;
  if (operation === "per_period") {
    if (values.length !== 1 || !from || !to) throw userError("bad_arguments.per_period");
    const factor = over(fractionOf(IN_A_YEAR[from]), fractionOf(IN_A_YEAR[to]));
    return scaled(unitOf([a]), times(fractionOf(a), factor));
  }
  if (values.length !== 2) throw userError("bad_arguments.two_values", { operation });
  if (operation === "product") return product(a, b, evidence);
  if (operation === "ratio") return ratio(a, b, evidence);

  const [first, second, unit] = [fractionOf(a), fractionOf(b), unitOf(values)];
  if (operation === "difference") return { ...unit, exact: minus(first, second) };
  const percent = { kind: "percent", labels: unit.labels } as const;
  if (operation === "percent_of") return { ...percent, exact: times(over(first, second), HUNDRED) };
  if (a < 0 !== b < 0) throw userError("bad_arguments.change_of_sign");
  // Two payments out are compared by size, as people speak of them.
  return { ...percent, role: "change", exact: times(over(minus(second, first), first), HUNDRED) };
}

function product(a: number, b: number, evidence: Evidence): Exact {
  const isAmount = (value: number) => evidence.facts.some((fact) => fact.kind === "money" && fact.value === value);
  const swapped = isConstant(a) && !isConstant(b) && !(isAmount(a) && !isAmount(b));
  const [base, factor] = swapped ? [b, a] : [a, b];
  const unit = sharedUnit([meaningsOf(base, Number(swapped), evidence)]);
  const kind = factorKind(factor, Number(!swapped), evidence);
  if (kind === "money") throw userError("mixed_units.product");
  const exact = times(fractionOf(base), fractionOf(factor));
  return scaled(unit, kind === "percent" ? over(exact, HUNDRED) : exact);
}

function ratio(a: number, b: number, evidence: Evidence): Exact {
  const exact = over(fractionOf(a), fractionOf(b));
  const top = meaningsOf(a, 0, evidence);
  if (factorKind(b, 1, evidence) === "count") return scaled(sharedUnit([top]), exact);
  return { kind: "count", labels: sharedUnit([top, meaningsOf(b, 1, evidence)]).labels, exact };
}

// A 12 is a plain twelve even if some payment was 12.00, unless the user gave it with a unit.
function factorKind(value: number, index: number, evidence: Evidence): Meaning["kind"] {
  const given = evidence.given.find(({ readings }) => readings.some((reading) => reading.value === value));
  if (given || isConstant(value)) return given?.kind ?? "count";
  return meaningsOf(value, index, evidence)[0]?.kind;
}

function isConstant(value: number): boolean {
  return Number.isInteger(value) && ((value >= 1 && value <= 60) || value === 100 || value === 365);
}

// Twelve times May's rent is still rent, but no longer May's.
function scaled(unit: Omit<Exact, "exact">, exact: Fraction): Exact {
  return { ...unit, labels: { ...unit.labels, periods: [] }, exact };
}
