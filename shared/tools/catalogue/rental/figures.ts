import { z } from "zod";
import { RENT_STATUSES } from "../../../analysis/tax/rental/months.ts";
import { periodField } from "../../arguments.ts";
import { amount, isoDate, isoMonth, itemId } from "../../fields.ts";

// The schemas of the sections of `rental_overview`, except the tax section.

const known = amount.nullable();
const verdict = z.enum(["within", "over", "unknown"]);

export const cashflow = z.object({
  expected_rent: known,
  expected_rent_inferred: z.boolean().describe("It is the median of the rents, since none is declared"),
  months: z.array(
    z.object({
      month: isoMonth,
      complete: z.boolean(),
      rent_status: z.enum(RENT_STATUSES),
      rent: amount,
      instalment: amount,
      costs: amount,
      net: amount,
      effort: amount.describe("The savings effort: what the owner had to add"),
    }),
  ),
  average: z
    .object({ months: z.int(), rent: amount, net: amount, effort: amount })
    .nullable()
    .describe("Of the last twelve complete months. A month with a surplus counts as no effort"),
});

export const pnl = z.object({
  period: periodField,
  complete: z.boolean().describe("The year is over, and the statements cover it"),
  rent: amount,
  charges: amount,
  fees: amount,
  tax: amount,
  insurance: amount,
  works: amount,
  other: amount,
  instalment: amount,
  net: amount.describe("Rent less all that was paid"),
  interest: known.describe("From the loan's schedule"),
  borrower_insurance: amount,
  principal_repaid: known,
  economic_result: known.describe("With interest and borrower insurance in place of the instalments"),
  gross_yield_pct: z.number().nullable(),
  yield_from_expected_rent: z.boolean(),
  owner_transfers: amount.describe("Neither rent nor cost, like the next two"),
  deposits: amount,
  unsorted_in: amount,
});

export const scheme = z.object({
  start: isoDate.nullable(),
  years: z.int().nullable(),
  end: isoDate.nullable().describe("Any extension included"),
  days_left: z.int().nullable(),
  decision: z.enum(["undecided", "extend", "not_extend"]),
  extension_years: z.int().nullable(),
  reminder: z.enum(["low", "medium", "high"]).nullable().describe("How urgent it is to decide on an extension"),
  rent_check: z.object({ status: verdict, value: known, limit: known }),
  tenant_income_check: verdict,
});

export const indicators = z.object({
  value: known,
  value_stale: z.boolean(),
  capital_due: known,
  equity: known.describe("Before selling costs and any tax on the gain"),
  loan_to_value_pct: z.number().nullable(),
  market_rate: z.object({ rate_pct: z.number(), as_of: isoDate.nullable(), stale: z.boolean() }).nullable(),
  loans: z.array(
    z.object({
      loan: itemId("liability"),
      capital_due: known,
      rate_pct: z.number().nullable(),
      gap_points: z.number().nullable().describe("The loan's rate less the market's"),
      worth_renegotiating: z.boolean().nullable().describe("The gap is half a point or more"),
      estimated_interest_saved: known,
      estimated_gain_after_fees: known,
    }),
  ),
});
