import type { IsoMonth } from "../../base/dates/dates.ts";
import type { Currency } from "../../base/money/currency.ts";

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
  /** Merchants, accounts, members, tags and items such as loans, as the model saw them. */
  names: string[];
}

/** What an amount is an amount of. `left` is the rest of a budget, and `net` is income less spending. */
export type Measure =
  "spending" | "income" | "net" | "saved" | "budget" | "left" | "balance" | "owed" | "interest" | "assets" | "worth";

/** The lengths of time that an amount can be for. */
export const STRETCHES = [
  "daily",
  "weekly",
  "monthly",
  "yearly",
  "today",
  "this_week",
  "until_payday",
  "this_month",
] as const;

/** What tells a number from the others of its subject and measure. `before` and `now` are the sides of a change. */
export type Trait =
  | (typeof STRETCHES)[number]
  | "average"
  | "total"
  | "lowest"
  | "before"
  | "now"
  | "highest"
  | "end"
  | "after"
  | "single"
  | "each"
  | "payment"
  | "essential"
  | "with_savings"
  | "without_savings"
  | "projected"
  | "so_far"
  | "pending"
  | "overdue"
  | "suggested"
  | "required";

/** A number and its meaning. */
export interface Quantity {
  value: number;
  kind: Kind;
  currency?: Currency;
  labels: Labels;
  /** A `change` is a rise when positive, a `level` means something else below zero, and `overall` is all spending. */
  role?: "change" | "level" | "overall";
  /** What a text may call it an amount of. Unset where that is not known. */
  measures?: Measure[];
  traits?: Trait[];
  /** The day of the month, if it is of one day. */
  day?: number;
}

/** A number that a tool returned. */
export interface Fact extends Quantity {
  source: Source;
}

/** How a figure follows from numbers that tools returned. An operand with no source is the user's, a plain factor, or itself worked out. */
export interface Derivation {
  /** One of `calculate`'s operations. */
  operation: string;
  operands: { value: number; source: Source | null; about?: Labels }[];
}

export const NO_LABELS: Labels = { categories: [], periods: [], names: [] };

/** Whether a name is an account's, a person's or anything else's, told from its pseudonym. */
export function sortOf(name: string): "account" | "person" | "subject" {
  if (name.startsWith("account-")) return "account";
  return /^(joint$|(adult|kid|member)-\d)/.test(name) ? "person" : "subject";
}

/** The field that a number came from, which it shares with the same figure of other subjects and periods. */
export function fieldOf({ source }: Fact): string {
  return `${source.tool} ${source.path.replace(/\[\d+\]|compared\./g, "")}`;
}

/** What a number is about, its period aside, as a key. */
export function subjectOf({ labels }: Quantity): string {
  return `${labels.categories} ${labels.names}`;
}
