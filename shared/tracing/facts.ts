import type { IsoMonth } from "../dates/dates.ts";
import type { Currency } from "../money/currency.ts";

/** What a number measures. A `count` is any number that is neither money nor a percentage. */
export type Kind = "money" | "percent" | "count";

/** Where a number came from: the call's id, its tool, and a JSON path such as `categories[2].total`. */
export interface Source {
  call: string;
  tool: string;
  path: string;
}

/** A run of months, both ends included. */
export interface Months {
  from: IsoMonth;
  to: IsoMonth;
}

/** What a number is about. An empty list says nothing, and so contradicts nothing. */
export interface Labels {
  /** Categories or groups. */
  categories: string[];
  periods: Months[];
  /** Merchants, accounts and members, as the model saw them. */
  names: string[];
}

/** A number and its meaning. */
export interface Quantity {
  value: number;
  kind: Kind;
  currency?: Currency;
  labels: Labels;
  /** A `change` is a rise when positive, a `level` means something else below zero, and `overall` is all spending. */
  role?: "change" | "level" | "overall";
}

/** A number that a tool returned. */
export interface Fact extends Quantity {
  source: Source;
}

/** How a figure follows from numbers that tools returned. An operand with no source is the user's, or a plain factor. */
export interface Derivation {
  /** One of `calculate`'s operations. */
  operation: string;
  operands: { value: number; source: Source | null; about?: Labels }[];
}

export const NO_LABELS: Labels = { categories: [], periods: [], names: [] };
