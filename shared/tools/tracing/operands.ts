import { userError } from "../../base/errors/user-error.ts";
import { type Labels, NO_LABELS, type Quantity } from "./facts.ts";
import { fitsMark } from "./matching.ts";
import type { Evidence } from "./number-check.ts";

/** A kind of number, with its currency. */
export type Unit = Pick<Quantity, "kind" | "currency">;

/**
 * One possible unit and subject of a value given to `calculate`. A number of the user's may have no kind, and has a
 * symbol (`mark`) in place of a currency.
 */
export interface Meaning extends Partial<Unit> {
  mark?: string;
  labels: Labels;
}

/** What a value may be: the user's figures first, then the tools' from the newest. Refuses a value from nowhere. */
export function meaningsOf(value: number, index: number, { facts, given }: Evidence): Meaning[] {
  const size = Math.abs(value);
  const meanings = [
    ...given
      .filter(({ readings }) => readings.some((reading) => reading.value === size))
      .map(({ kind, mark }) => ({ kind, mark, labels: NO_LABELS })),
    ...facts.filter((fact) => Math.abs(fact.value) === size).reverse(),
  ];
  if (meanings.length > 0) return meanings;
  throw userError("untraced_figure.value", { index });
}

/** The unit that all of some values share, money first, and their labels in it. */
export function sharedUnit(values: Meaning[][]): Unit & { labels: Labels } {
  const units = values.flat().map(({ kind = "money", currency }) => ({ kind, currency }));
  const rank = ({ kind, currency }: Unit) => Number(kind !== "money") * 2 + Number(!currency);
  const unit = units.sort((a, b) => rank(a) - rank(b)).find((one) => values.every((all) => all.some(isIn(one))));
  if (unit) return { ...unit, labels: merged(values.flat().filter(isIn(unit))) };
  if (values.every((all) => all.some(({ kind }) => kind === "money"))) throw userError("mixed_currencies.values");
  throw userError("mixed_units.values");
}

function isIn(unit: Unit) {
  return ({ kind = unit.kind, currency, mark }: Meaning) => {
    if (kind !== unit.kind) return false;
    if (currency) return currency === unit.currency;
    return !mark || !unit.currency || fitsMark(unit.currency, mark);
  };
}

// Each label is kept once, or a chain of calculations would double them at every step.
function merged(meanings: Meaning[]): Labels {
  const periods = meanings.flatMap(({ labels }) => labels.periods);
  return {
    categories: [...new Set(meanings.flatMap(({ labels }) => labels.categories))],
    periods: [...new Map(periods.map((period) => [period.from + period.to, period])).values()],
    names: [...new Set(meanings.flatMap(({ labels }) => labels.names))],
  };
}
