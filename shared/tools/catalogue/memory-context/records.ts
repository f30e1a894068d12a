import { z } from "zod";
import { assetLine, currencyOfItem, liabilityLine, minorOrNull } from "../../../analysis/scope/manual-totals.ts";
import type { InFile } from "../../../home/memory/memory.ts";
import type { Asset } from "../../../home/memory/schemas/assets.ts";
import type { Contract } from "../../../home/memory/schemas/contract.ts";
import { BILLING_PERIODS, CONTRACT_KINDS, USAGE_FREQUENCIES } from "../../../home/memory/schemas/contract.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountName, amount, isoDate, itemId, memberId, memoryFile } from "../../fields.ts";
import { institution, institutionOf } from "./institution.ts";
import { accountOf, day, holdersOf, inMinor, number, text } from "./section.ts";
import { assetFigures, liabilityFigures } from "./totals.ts";

// The memory's assets, loans and contracts, as `memory_context` shows them.

const commitment = z.object({
  start_date: day,
  years: number,
  end_date: day,
  rent_cap_monthly: amount.optional(),
  reduction_rate_pct: number,
  extension: z.object({ decision: z.enum(["undecided", "extend", "not_extend"]).nullish(), years: number }).nullish(),
});

export const asset = z.object({
  ...assetFigures,
  provider: institution,
  holders: z.array(memberId),
  contribution_monthly: amount.optional(),
  purchase_price: amount.optional(),
  purchase_date: day,
  liquidity: text,
  description: text,
  account: accountName.optional(),
  loan: itemId("liability").nullish(),
  scheme: text,
  rent_monthly: amount.optional(),
  commitment: commitment.nullish(),
  vacancies: z.array(z.object({ start: isoDate, end: day })).nullish(),
  notes: text,
});

/** An asset as the context shows it. */
export function assetOf(view: HouseholdView, item: Asset): z.infer<typeof asset> {
  const line = assetLine(view, item);
  const { commitment: terms } = item;
  return {
    ...item,
    ...line,
    ...inMinor(item, ["contribution_monthly", "purchase_price", "rent_monthly"], line.currency),
    provider: institutionOf(item.provider ?? item.bank, item.kind),
    holders: holdersOf(item),
    account: accountOf(view, item.account),
    commitment: terms && { ...terms, ...inMinor(terms, ["rent_cap_monthly"], line.currency) },
  };
}

export const liability = z.object({
  ...liabilityFigures,
  file: memoryFile,
  lender: institution,
  asset: text.describe("What it financed"),
  holders: z.array(memberId),
  principal: amount.optional(),
  start_date: day,
  end_date: day,
  term_months: number,
  payment_day: number,
  rate: z.object({ type: z.enum(["fixed", "variable", "mixed"]).nullish(), nominal: number, taeg: number }).nullish(),
  insurance: z.object({ provider: institution, monthly: amount.nullable(), rate_pct: number }).nullish(),
  debited_account: accountName.optional(),
  first_payment: amount.optional(),
  residual_value: amount.optional(),
  mileage_limit_km: number,
  notes: text,
});

/** A loan or a lease as the context shows it. */
export function liabilityOf(view: HouseholdView, loan: InFile<Liability>): z.infer<typeof liability> {
  const line = liabilityLine(view, loan);
  const { insurance } = loan;
  return {
    ...loan,
    ...line,
    ...inMinor(loan, ["principal", "first_payment", "residual_value"], line.currency),
    lender: institutionOf(loan.lender, loan.kind),
    holders: holdersOf(loan),
    insurance: insurance && {
      provider: institutionOf(insurance.provider, "insurance_other"),
      monthly: minorOrNull(insurance.monthly, line.currency),
      rate_pct: insurance.rate_pct,
    },
    debited_account: accountOf(view, loan.debited_account),
  };
}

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
