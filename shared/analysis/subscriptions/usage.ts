import { daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import type { Contract, USAGE_FREQUENCIES } from "../../home/memory/schemas/contract.ts";

export const USAGE_SIGNALS = ["unused_60_days", "paid_but_never_used"] as const;
export const UNUSED_AFTER_DAYS = 60;

/** What the user said of how they use a service. Payments say nothing of it. */
export interface Usage {
  frequency: (typeof USAGE_FREQUENCIES)[number];
  lastUsed: IsoDate | null;
  note: string | null;
}

/** A contract's usage, or null if it tells nothing. */
export function usageOf(contract: Contract | null): Usage | null {
  const stated = typeof contract?.usage === "string" ? { note: contract.usage } : contract?.usage;
  const { frequency, last_used, note }: Exclude<NonNullable<Contract["usage"]>, string> = stated ?? {};
  const usage = { frequency: frequency ?? "unknown", lastUsed: last_used ?? null, note: note || null };
  return usage.frequency === "unknown" && !usage.lastUsed && !usage.note ? null : usage;
}

/** Whether the recorded usage shows a subscription that is never used, or not for 60 days. */
export function usageSignalOf(usage: Usage | null, today: IsoDate): (typeof USAGE_SIGNALS)[number] | null {
  if (usage?.frequency === "never") return "paid_but_never_used";
  return usage?.lastUsed && daysBetween(usage.lastUsed, today) >= UNUSED_AFTER_DAYS ? "unused_60_days" : null;
}
