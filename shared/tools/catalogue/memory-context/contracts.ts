import { z } from "zod";
import { currencyOfItem, minorOrNull } from "../../../analysis/scope/manual-totals.ts";
import type { InFile } from "../../../home/memory/memory.ts";
import {
  BILLING_PERIODS,
  CONTRACT_KINDS,
  type Contract,
  USAGE_FREQUENCIES,
} from "../../../home/memory/schemas/contract.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { amount, itemId, memberId, memoryFile } from "../../fields.ts";
import { institution, institutionOf } from "./institution.ts";
import { day, number, text } from "./section.ts";

export const contract = z.object({
  id: itemId("contract"),
  kind: z.enum(CONTRACT_KINDS).nullish(),
  file: memoryFile,
  provider: institution,
  holder: memberId.nullish(),
  billing: z.object({ amount: amount.nullable(), period: z.enum(BILLING_PERIODS).nullish() }).nullish(),
  start_date: day,
  renewal: day,
  commitment_end: day,
  notice_period_days: number,
  usage: z.object({ frequency: z.enum(USAGE_FREQUENCIES).nullish(), last_used: day, note: text }).nullish(),
  keep: z.literal([true, false, "review"]).nullish(),
  notes: text,
});

/** A contract as the context shows it: never with its number. */
export function contractOf(view: HouseholdView, item: InFile<Contract>): z.infer<typeof contract> {
  const { billing, usage } = item;
  return {
    ...item,
    provider: institutionOf(item.provider, item.kind),
    billing: billing && { ...billing, amount: minorOrNull(billing.amount, currencyOfItem(view)) },
    usage: typeof usage === "string" ? { note: usage } : usage,
  };
}
