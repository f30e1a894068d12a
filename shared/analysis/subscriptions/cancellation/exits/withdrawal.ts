import type { Facts } from "../facts.ts";
import type { Withdrawal } from "../rule.ts";
import { after } from "../span.ts";
import { type Exit, lacking, NO_NOTICE, statedStart } from "./exit.ts";

/** Undoing a contract in its first days. */
export function withdrawalExit({ within, distanceOnly }: Withdrawal, facts: Facts): Exit | null {
  const { start_date, sold_at_distance, today } = facts;
  if (!start_date || (distanceOnly && sold_at_distance === false)) return null;
  const deadline = after(start_date, within);
  if (deadline < today) return null;
  const missing = lacking({
    start_date: statedStart(facts) === null,
    sold_at_distance: distanceOnly && sold_at_distance == null,
  });
  if (missing.length > 0) return { now: null, deadline, missing };
  return { now: true, end: today, notice: NO_NOTICE, deadline, feeMinor: 0 };
}
