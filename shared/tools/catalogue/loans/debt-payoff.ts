import { z } from "zod";
import { currencyOfItem } from "../../../analysis/scope/manual-totals.ts";
import { debtsOf, type KnownDebt } from "../../../analysis/wealth/loans/debts.ts";
import { type Debt, type Plan, planMinimums, planPayoff } from "../../../analysis/wealth/loans/payoff.ts";
import { sumBy } from "../../../base/collections/group.ts";
import { addMonths, type IsoDate, monthOf } from "../../../base/dates/dates.ts";
import { fromMajor, type Minor } from "../../../base/money/amount.ts";
import { ACCOUNT_TYPES } from "../../../home/database/ledger-tables.ts";
import { LIABILITY_KINDS } from "../../../home/memory/schemas/liability.ts";
import { defineTool } from "../../define-tool.ts";
import { accountName, amount, currencyCode, isoMonth } from "../../fields.ts";
import { memoryWarnings, warningList, warningsIf } from "../../warnings.ts";
import { liabilityId, linkWarnings, missingFacts, typedAmount, typedRate } from "./fields.ts";

const named = {
  liability: liabilityId.optional(),
  account: accountName.optional(),
  kind: z.enum([...LIABILITY_KINDS, ...ACCOUNT_TYPES]),
};

const debt = z.object({
  ...named,
  currency: currencyCode,
  owed: amount.nullable(),
  rate_pct: z.number().nullable(),
  payment: amount.nullable().describe("Each month, without insurance"),
  missing: missingFacts,
});

const plan = z
  .object({
    months: z.int().nullable().describe("Null if the payments never clear the debts"),
    debt_free: isoMonth.nullable(),
    interest: amount.nullable(),
    interest_saved: amount.nullable().describe("Against minimums_only"),
    order: z.array(z.object({ ...named, months: z.int().nullable(), paid_off: isoMonth.nullable() })),
  })
  .nullable();

export const debtPayoff = defineTool({
  name: "debt_payoff",
  title: "Debt payoff plan",
  description:
    "Estimates when loans and cards are repaid, and at what interest, with an extra monthly amount: highest rate first (avalanche) against smallest debt first (snowball). A cleared debt's payment goes to the next.",
  input: z.strictObject({
    extra_monthly: typedAmount.default(0).describe("Paid each month on top of the usual payments"),
    card_rate_pct: typedRate.optional().describe("The yearly rate of every card that `cards` gives none"),
    cards: z
      .array(
        z.strictObject({
          account: accountName,
          rate_pct: typedRate.optional(),
          minimum_payment: typedAmount.optional(),
        }),
      )
      .max(50)
      .optional()
      .describe("Each card's account, rate_pct and minimum_payment. Default: what its bank link gives"),
    include_mortgages: z.boolean().default(true).describe("False leaves mortgages to their schedules"),
  }),
  output: z.object({
    currency: currencyCode,
    estimate: z.literal(true),
    total_owed: amount,
    extra_monthly: amount,
    monthly_budget: amount.describe("The usual payments and the extra"),
    debts: z.array(debt),
    left_out: z.array(debt).describe("Debts that lack a fact, or are in another currency"),
    minimums_only: plan.describe("Each debt paid as now; null if a minimum payment is unknown"),
    avalanche: plan,
    snowball: plan,
    avalanche_saves: amount.nullable().describe("Interest, against the snowball"),
    warnings: warningList,
  }),
  run: (household, { extra_monthly, card_rate_pct, cards = [], include_mortgages }) => {
    const currency = currencyOfItem(household);
    const all = debtsOf(household, cards, card_rate_pct).filter(({ kind }) => include_mortgages || kind !== "mortgage");
    const isPlanned = (each: KnownDebt): each is KnownDebt & Debt =>
      each.currency === currency && each.owed !== null && each.ratePct !== null && each.payment !== null;
    const [debts, extra] = [all.filter(isPlanned), fromMajor(extra_monthly, currency)];
    const lacksMinimum = debts.some(({ missing }) => missing.includes("minimum_payment"));
    const minimums = lacksMinimum ? null : planMinimums(debts);
    const [avalanche, snowball] = [planPayoff(debts, "avalanche", extra), planPayoff(debts, "snowball", extra)];
    const shown = (each: Plan<KnownDebt & Debt>) =>
      debts.length > 0 ? planOf(each, minimums?.interest ?? null, household.today) : null;
    const lineOf = (each: KnownDebt) => ({ ...each, rate_pct: each.ratePct });
    return {
      currency,
      estimate: true as const,
      total_owed: sumBy(debts, ({ owed }) => owed),
      extra_monthly: extra,
      monthly_budget: sumBy(debts, ({ payment }) => payment) + extra,
      debts: debts.map(lineOf),
      left_out: all.filter((each) => !isPlanned(each)).map(lineOf),
      minimums_only: minimums && shown(minimums),
      avalanche: shown(avalanche),
      snowball: shown(snowball),
      avalanche_saves: debts.length > 0 ? difference(snowball.interest, avalanche.interest) : null,
      warnings: [
        ...memoryWarnings(household),
        ...warningsIf({
          no_debts: all.length === 0,
          payoff_estimate: debts.length > 0,
          payoff_left_out: debts.length < all.length,
          payoff_no_minimum: lacksMinimum,
        }),
        ...linkWarnings(household),
      ],
    };
  },
});

function planOf({ months, interest, debts }: Plan<KnownDebt & Debt>, baseline: Minor | null, today: IsoDate) {
  const monthAt = (count: number | null) => (count === null ? null : addMonths(monthOf(today), count));
  return {
    months,
    debt_free: monthAt(months),
    interest,
    interest_saved: difference(baseline, interest),
    order: debts.map(({ debt: each, month }) => ({ ...each, months: month, paid_off: monthAt(month) })),
  };
}

function difference(more: Minor | null, less: Minor | null): Minor | null {
  return more === null || less === null ? null : more - less;
}
