import { z } from "zod";
import { minorOrNull } from "../../../analysis/scope/manual-totals.ts";
import { LOAN_ALERTS } from "../../../analysis/wealth/loans/alerts.ts";
import { CONFIDENCES } from "../../../analysis/wealth/loans/inference.ts";
import { REMINDERS } from "../../../analysis/wealth/loans/lease.ts";
import { LINK_BASES } from "../../../analysis/wealth/loans/links.ts";
import { type Loan, loansOf } from "../../../analysis/wealth/loans/loan.ts";
import { overviewOf } from "../../../analysis/wealth/loans/overview.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { defineTool } from "../../define-tool.ts";
import { accountName, amount, currencyCode, isoDate, ownerText, transactionRef } from "../../fields.ts";
import { ownerOnly } from "../../present.ts";
import { memoryWarnings, warning, warningList } from "../../warnings.ts";
import { liabilityId, linkWarnings, standing } from "./fields.ts";

const debit = z.object({ ref: transactionRef, date: isoDate, amount, account: accountName });
const count = z.int().nullable();

const lease = z.object({
  end_date: isoDate.nullable(),
  rents_left: count,
  commitment: amount.nullable().describe("The rents still to pay"),
  residual_value: amount.nullable(),
  decide_from: isoDate.nullable(),
  reminder: z.enum(REMINDERS).nullable(),
  mileage: z
    .object({
      read_on: isoDate,
      km_a_year: z.int(),
      limit_km: count,
      projected_km: count,
      excess_km: count,
      excess_cost: amount.nullable(),
    })
    .nullable()
    .describe("An estimate at the pace so far"),
});

const loan = z.object({
  ...standing,
  terms: ownerOnly(
    z.object({ lender: ownerText.nullish(), principal: amount.nullable(), start_date: isoDate.nullish() }),
  ),
  schedule_status: z.enum(["from_principal", "from_outstanding", "missing_fields", "lease"]),
  stated_aprc_pct: z.number().nullable(),
  computed_aprc_pct: z.number().nullable().describe("APRC or TAEG, with only the fees and insurance on file"),
  by_year: z.array(
    z.object({ year: z.int(), instalments: z.int(), interest: amount, insurance: amount, capital: amount }),
  ),
  linked_account: z.object({ account: accountName, inferred: z.boolean(), basis: z.enum(LINK_BASES) }).nullable(),
  payments_seen: z
    .object({ count: z.int(), total: amount, latest: z.array(debit) })
    .describe("In the last 400 days of statements"),
  alerts: z.array(
    z.object({ type: z.enum(LOAN_ALERTS), date: isoDate, expected: amount.nullable(), debit: debit.nullable() }),
  ),
  suggestions: z
    .object({
      inferred: z.literal(true),
      confidence: z.enum(CONFIDENCES),
      debits: z.int(),
      monthly_payment: amount.optional(),
      payment_day: z.int().optional(),
      principal: amount.optional(),
      rate_nominal: z.number().optional(),
      term_months: z.int().optional(),
    })
    .nullable()
    .describe("Inferred from the payments, for the user to confirm; no figure rests on them"),
  lease: lease.nullable(),
  schedule: z
    .array(
      z.object({
        date: isoDate,
        payment: amount,
        interest: amount,
        principal: amount,
        insurance: amount,
        prepaid: amount,
        closing: amount,
      }),
    )
    .optional(),
});

export const loansOverview = defineTool({
  name: "loans_overview",
  title: "Loans and leases",
  description:
    "Each loan's capital due, instalment, end, interest by year, payments seen and payment alerts, or the fields that it lacks. Leases give the rents left and the mileage.",
  input: z.strictObject({
    liability: liabilityId.optional().describe("One loan, with all its years instead of the last, this and the next"),
    include_schedule: z.boolean().optional().describe("Add every instalment"),
  }),
  output: z.object({
    loans: z.array(loan),
    totals: z
      .array(z.object({ currency: currencyCode, capital_due: amount, monthly_payments: amount, partial: z.boolean() }))
      .describe("Of the figures that are known"),
    warnings: warningList,
  }),
  run: (household, { liability, include_schedule }) => {
    const loans = loansOf(household)
      .filter(({ id }) => liability === undefined || id === liability)
      .map((each) => ({
        ...lineOf(household, each, liability !== undefined),
        schedule: include_schedule ? each.schedule?.rows : undefined,
      }));
    return {
      loans,
      totals: [...groupBy(loans, ({ currency }) => currency)].map(([currency, group]) => ({
        currency,
        capital_due: sumBy(group, ({ capital_due }) => capital_due ?? 0),
        monthly_payments: sumBy(group, ({ monthly_payment }) => monthly_payment ?? 0),
        partial: group.some(({ capital_due, monthly_payment }) => capital_due === null || monthly_payment === null),
      })),
      warnings: [
        ...memoryWarnings(household),
        ...(loans.length === 0 ? [warning("no_loans")] : []),
        ...(loans.some(({ missing }) => missing.length > 0) ? [warning("loan_fields_missing")] : []),
        ...linkWarnings(household),
      ],
    };
  },
});

function lineOf(household: HouseholdView, each: Loan, allYears: boolean) {
  const { payments, alerts, by_year, ...rest } = overviewOf(household, each);
  const { lender, principal, start_date } = each.liability;
  const thisYear = Number(household.today.slice(0, 4));
  return {
    ...rest,
    terms: { lender, start_date, principal: minorOrNull(principal, each.currency) },
    by_year: by_year.filter(({ year }) => allYears || Math.abs(year - thisYear) <= 1),
    payments_seen: {
      count: payments.length,
      total: sumBy(payments, ({ amountMinor }) => -amountMinor),
      latest: payments.slice(-3).map(debitOf),
    },
    alerts: alerts.map((alert) => ({ ...alert, debit: alert.debit && debitOf(alert.debit) })),
  };
}

function debitOf({ id, date, amountMinor, account }: Transaction) {
  return { ref: id, date, amount: -amountMinor, account: account.name };
}
