import { z } from "zod";
import { checkLoan } from "../../../analysis/wealth/loans/check.ts";
import { hasEnded, loansOf } from "../../../analysis/wealth/loans/loan.ts";
import { PENALTY_BASES } from "../../../analysis/wealth/loans/penalty.ts";
import { ROUTES, type Route } from "../../../analysis/wealth/loans/penalty-rules.ts";
import { isLease } from "../../../analysis/wealth/loans/schedule.ts";
import { daysBetween } from "../../../base/dates/dates.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { defineTool } from "../../define-tool.ts";
import { amount, countryCode, isoDate, wording } from "../../fields.ts";
import { memoryWarnings, warning, warningList, warningsIf } from "../../warnings.ts";
import { liabilityId, missingFacts, standing, typedAmount, typedRate } from "./fields.ts";

const QUOTE_DAYS = 30;

const outcome = {
  payment_before: amount,
  payment_after: amount,
  end_before: isoDate.nullable(),
  end_after: isoDate.nullable(),
  gross_saving: amount,
  costs: amount,
  costs_missing: missingFacts.describe("Costs that were not given, and are not in the net saving"),
  net_saving: amount,
  break_even_month: z.int().nullable().describe("From 1; null if the costs are never recovered"),
};

const loan = z.object({
  ...standing,
  repay_now: z
    .object({
      penalty: amount.nullable(),
      basis: z.enum(PENALTY_BASES),
      rule: z.object({ source: wording, summary: wording, checked_for: z.int() }).nullable(),
    })
    .nullable()
    .describe("The cost of repaying all of it today. The contract may ask less than a legal_cap"),
  hint: z
    .object({
      rate_gap_points: z.number().nullable(),
      worth_asking_below_pct: z.number(),
      enough_capital: z.boolean(),
      enough_time: z.boolean(),
      worth_asking: z.boolean().nullable(),
    })
    .nullable()
    .describe("A rule of thumb: a gap of 0.7 point, 70,000 owed and ten years left"),
  refinancing: z.array(
    z.object({
      route: z
        .enum(Object.keys(ROUTES) as Route[])
        .describe("A renegotiation stays with the lender; the others leave it"),
      source: wording.nullable(),
      penalty: amount.nullable(),
      fees: amount.nullable(),
      ...outcome,
    }),
  ),
  prepayment: z.array(z.object({ keep: z.enum(["payment", "term"]), date: isoDate, amount, ...outcome })),
  insurance: z.object({ source: wording.nullable(), ...outcome }).nullable(),
});

export const mortgageCheck = defineTool({
  name: "mortgage_check",
  title: "Mortgage check",
  description:
    "Estimates what a new rate (renegotiation, French rachat, Italian surroga), an early repayment or another insurer would save on a loan: gross, costs, net and break-even month. Rates and quotes come from the user: never invent one.",
  input: z.strictObject({
    liability: liabilityId.optional().describe("One loan of any kind; by default each mortgage, one at a time"),
    market_rate_pct: typedRate.optional().describe("The nominal rate on offer"),
    market_rate_date: isoDate.optional().describe("When that rate was quoted"),
    new_term_months: z.int().min(1).max(600).optional().describe("The new loan's term; by default what is left"),
    fees: typedAmount.optional().describe("A new lender's fees, with guarantee and broker"),
    renegotiation_fees: typedAmount.optional().describe("The present lender's fee for changing the rate"),
    penalty: typedAmount.optional().describe("The early repayment penalty, if the lender has quoted it"),
    prepay_amount: typedAmount.positive().optional().describe("Capital to repay early"),
    prepay_date: isoDate.optional().describe("When; today by default"),
    new_insurance_monthly: typedAmount.optional().describe("Another insurer's monthly premium"),
    current_insurance_monthly: typedAmount.optional().describe("The present premium, if the loan's file has none"),
    insurance_fees: typedAmount.optional().describe("The cost of changing insurer"),
  }),
  output: z.object({
    country: countryCode.nullable(),
    estimate: z.literal(true),
    loans: z.array(loan),
    warnings: warningList,
  }),
  run: (household, { liability, market_rate_date, ...quotes }) => {
    const { today, settings } = household;
    const all = loansOf(household);
    const chosen = all.filter((each) =>
      liability === undefined ? each.liability.kind === "mortgage" && !hasEnded(each, today) : each.id === liability,
    );
    if (chosen.some((each) => isLease(each.liability))) throw userError("bad_arguments.refinance_lease");
    const loans = chosen.map((each) => checkLoan(household, each, quotes));
    const exits = loans.flatMap(({ repay_now }) => repay_now ?? []);
    return {
      country: settings.country,
      estimate: true as const,
      loans,
      warnings: [
        ...memoryWarnings(household),
        ...(loans.length === 0 ? [warning(all.length === 0 ? "no_loans" : "no_mortgage")] : []),
        ...warningsIf({
          loan_estimate: exits.length > 0,
          loan_fields_missing: loans.some(({ repay_now, missing }) => !repay_now && missing.length > 0),
          no_penalty_rule: exits.some(({ basis }) => basis === "no_rule"),
          penalty_rule_old: exits.some(({ rule }) => rule && rule.checked_for < Number(today.slice(0, 4))),
          settings_assumed: exits.length > 0 && settings.sources.country !== "declared",
          old_market_rate: daysBetween(market_rate_date ?? today, today) > QUOTE_DAYS,
        }),
      ],
    };
  },
});
