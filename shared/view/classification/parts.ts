import { sumBy } from "../../base/collections/group.ts";
import { type Minor, roundHalfAway } from "../../base/money/amount.ts";
import type { Part } from "./transaction.ts";

/** The part with the most money in it; of equals, the first. */
export function largestPart(parts: readonly Part[]): Part {
  return parts.reduce((largest, part) => (Math.abs(part.amountMinor) > Math.abs(largest.amountMinor) ? part : largest));
}

/** The parts in the same proportions, adding up to an amount. A pending charge may post with a tip after its split. */
export function fitParts(parts: readonly Part[], amountMinor: Minor): readonly Part[] {
  const total = sumBy(parts, (part) => part.amountMinor);
  if (total === amountMinor) return parts;
  // Rounding the running total, not each part, leaves no cent over.
  let typed = 0;
  let given = 0;
  return parts.map(({ category, amountMinor: size }) => {
    typed += size;
    const share = roundHalfAway((typed / total) * amountMinor) - given;
    given += share;
    return { amountMinor: share, category };
  });
}
