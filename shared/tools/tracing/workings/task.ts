import type { Claim } from "../claims.ts";
import { type Fact, fieldOf, type Quantity } from "../facts.ts";
import { fitIn, fitOf, NO, type Respect, YES } from "../fit.ts";
import type { Mention } from "../mentions.ts";

/** A number to calculate with: a tool's, the user's, or one that was worked out before. */
export type Operand = Quantity & Partial<Pick<Fact, "source">>;

/** A figure of the answer that has passed the check. */
export interface Shown {
  claim: Claim;
  number: Operand;
}

/** A calculation and its result. */
export interface Working {
  operation: string;
  operands: Operand[];
  value: number;
}

/** A figure that has not passed, and the numbers that it may have been worked out from. */
export interface Task {
  claim: Claim;
  /** The figures beside it, the numbers that its words name, and the household's totals. */
  near: Operand[];
  named: Fact[];
  totals: Fact[];
  /**
   * The figure has cents and is no tool's number. A calculation that gives it is then no coincidence, even if no word
   * says "total" or the like.
   */
  isTelling: boolean;
}

export const MOST_OPERANDS = 60;

export const size = ({ value }: Operand) => Math.abs(value);
export const startOf = ({ labels }: Operand) => labels.periods[0]?.from ?? "";
export const measureOf = ({ measures }: Operand) => measures?.[0];
export const kindOf = (one: Operand) => (one.source ? fieldOf(one as Fact) : "");
export const parentOf = ({ source }: Operand) => source && source.call + source.path.replace(/\w+$/, "");
export const isAmong = (labels: Mention[], one: Operand) => labels.some((label) => fitOf(label, one) === YES);
export const fits = (claim: Claim, one: Operand, ...respects: Respect[]) =>
  respects.every((respect) => fitIn(respect, claim, one) !== NO);

/** A calculation's result, as an operand for a further one. */
export function resultOf({ operation, operands, value }: Working): Operand {
  const all = <Item>(pick: (one: Operand) => Item[]) => [
    ...new Map(operands.flatMap(pick).map((item) => [JSON.stringify(item), item])).values(),
  ];
  const [first] = operands;
  return {
    value,
    kind: operation.startsWith("percent") ? "percent" : (first?.kind ?? "money"),
    currency: first?.currency,
    measures: operation === "difference" ? undefined : first?.measures,
    traits: /product|ratio/.test(operation) ? [] : first?.traits,
    labels: {
      categories: all(({ labels }) => labels.categories),
      names: all(({ labels }) => labels.names),
      periods: all(({ labels }) => labels.periods),
    },
  };
}
