import type { RowFilters } from "../../../analysis/rows/filtered.ts";
import type { Period } from "../../../base/dates/periods.ts";
import type { Message } from "../../../base/messages/message.ts";
import type { Figure } from "../number-check.ts";

/** Where a figure came from, written by code and not by a model. It holds real names, so it never goes to a model. */
export interface Receipt {
  text: string;
  /** The transactions that add up to the figure, or to the total that it is a count, share or average of. */
  rows?: RowFilters;
  /** The page of the web app that shows a figure with no rows. */
  page?: string;
  /** The numbers that a figure was worked out from. */
  parts?: (Receipt & { figure: string })[];
}

/** A figure as the owner gets it. If it has a problem, its receipt says what that number really is. */
export type ShownFigure = Figure & { receipt?: Receipt };

export type Fields = Record<string, unknown>;

/** A model's call of a tool, as the owner would have seen it. */
export interface KeptCall {
  id: string;
  tool: string;
  title: string;
  args: Fields;
  result: Fields;
  /** The days that the arguments ask for. */
  period: Partial<Period>;
  /** The transactions of any date that a search by name or by tag found. */
  found?: ReadonlySet<number>;
  /** The merchants that a search by name found. */
  merchants?: string[];
}

/** A message as text, for a receipt or a digest. Those are stored in words, like the model's answer beside them. */
export function asKept(said: Message): string {
  return said.words({ numbers: "en", dates: "en-GB" });
}
