import { sumBy } from "../collections/group.ts";
import type { Minor } from "./amount.ts";

/** An amount cut in proportion to whole weights. The cents left over go to the largest remainders, so none is lost. */
export function shareOut(amount: Minor, weights: readonly number[]): Minor[] {
  const [size, whole] = [BigInt(Math.abs(amount)), BigInt(sumBy(weights, (weight) => weight))];
  const parts = weights.map((weight) => ({
    share: Number((size * BigInt(weight)) / whole),
    rest: (size * BigInt(weight)) % whole,
  }));
  const leftOver = Math.abs(amount) - sumBy(parts, ({ share }) => share);
  for (const part of parts.toSorted((a, b) => Number(b.rest - a.rest)).slice(0, leftOver)) part.share++;
  return parts.map(({ share }) => (amount < 0 ? 0 - share : share));
}
