import { fold } from "../../../base/text/words.ts";
import { tradeSideIn } from "../table/trade-signs.ts";
import { QUANTITY } from "../table/trades.ts";

const FIGURE_AND_NEIGHBOURS = /(?:(\p{L}+) )?(?<![\p{L}\d.,])(\d+(?:[.,]\d+)?)(?= (\p{L}+))/gu;
// No sum of money has so many decimals.
const FRACTION = /[.,]\d{4,}$/;

/** Whether a text gives what other brokers put in columns: buying or selling, and a quantity. */
export function tellsOfTrade(description: string): boolean {
  const text = fold(description);
  const hasQuantity = [...text.matchAll(FIGURE_AND_NEIGHBOURS)].some(
    ([, before = "", figure = "", after = ""]) =>
      QUANTITY.test(after) || (FRACTION.test(figure) && tradeSideIn(before)),
  );
  return hasQuantity && tradeSideIn(text) !== undefined;
}
