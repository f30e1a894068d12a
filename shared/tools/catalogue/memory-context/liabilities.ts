import { z } from "zod";
import { liabilityLine, minorOrNull } from "../../../analysis/scope/manual-totals.ts";
import type { InFile } from "../../../home/memory/memory.ts";
import type { Liability } from "../../../home/memory/schemas/liability.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountName, amount, memberId, memoryFile } from "../../fields.ts";
import { institution, institutionOf } from "./institution.ts";
import { accountOf, day, holdersOf, inMinor, number, text } from "./section.ts";
import { liabilityFigures } from "./totals.ts";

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
