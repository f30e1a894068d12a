import { type Minor, roundHalfAway } from "./amount.ts";

/** So many percent of an amount, to the nearest minor unit. */
export function applyRate(amount: Minor, ratePct: number): Minor {
  // Fifteen digits shed the float's noise, which would put an exact half on the wrong side.
  return roundHalfAway(Number(((amount * ratePct) / 100).toPrecision(15)));
}
