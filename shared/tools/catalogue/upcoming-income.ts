import { z } from "zod";
import type { Payday } from "../../analysis/forecast/payday.ts";
import { totalsByCurrency } from "../../analysis/forecast/upcoming/bills.ts";
import type { Due } from "../../analysis/forecast/upcoming/due.ts";
import { incomeIn } from "../../analysis/forecast/upcoming/income.ts";
import { CONFIDENCES, type Series } from "../../analysis/recurring/series.ts";
import { sumBy } from "../../base/collections/group.ts";
import { CADENCES } from "../../base/dates/cadence.ts";
import { addDays, daysBetween } from "../../base/dates/dates.ts";
import { daysAhead, periodField, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { dueWarnings, isTooLittle } from "../parts/recurring-warnings.ts";
import { warning, warningList } from "../warnings.ts";

const line = z.object({
  date: field.isoDate,
  source: field.merchantName,
  account: field.accountName,
  currency: field.currencyCode,
  amount: field.amount,
  amount_varies: z.boolean(),
  cadence: z.enum(CADENCES),
  confidence: z.enum(CONFIDENCES),
  estimate: z.boolean().describe("If true, say that it is an estimate, and never state it as fact"),
  series: field.findingId("rec"),
});

const totals = z.object({
  currency: field.currencyCode,
  total_expected: field.amount.nullable().describe("Without overdue income; null if there is not enough data"),
  total_overdue: field.amount,
});

export const upcomingIncome = defineTool({
  name: "upcoming_income",
  title: "Upcoming income",
  description:
    "The next payday, and all regular income that is expected soon, with its total. " +
    "Refunds, irregular income and moves between the accounts asked about are left out.",
  input: z.strictObject({ days_ahead: daysAhead.default(30), ...scopeArguments }),
  output: z.object({
    window: periodField,
    ...totals.shape,
    other_currencies: z.array(totals),
    is_payday_today: z.boolean(),
    next_payday: line
      .extend({ days_until: z.int() })
      .nullable()
      .describe("The first after today, even past the window"),
    upcoming: z.array(line.extend({ is_payday: z.boolean(), overdue: z.boolean() })),
    warnings: warningList,
  }),
  run: (household, { days_ahead, ...scope }) => {
    const { today } = household;
    const { upcoming, pay, next, isPaydayToday } = incomeIn(household, scope, days_ahead);
    const warnings = [...dueWarnings(household, scope), ...(next ? [] : [warning("no_regular_income")])];
    const summary = totalsByCurrency(household, upcoming, totalsOf);
    const isUnknown = upcoming.length === 0 && (!next || isTooLittle(warnings));
    return {
      window: { from: today, to: addDays(today, days_ahead) },
      ...summary,
      total_expected: isUnknown ? null : summary.total_expected,
      is_payday_today: isPaydayToday,
      next_payday: next ? { ...lineOf(next), days_until: daysBetween(today, next.date) } : null,
      upcoming: (upcoming as (Due & { series: Series })[]).map((due) => ({
        ...lineOf(due),
        account: (due.account ?? due.series.account).name,
        is_payday: pay.includes(due.series),
        overdue: due.status === "overdue",
      })),
      warnings,
    };
  },
});

function totalsOf(list: Due[]) {
  const sum = (wanted: Due["status"]) =>
    sumBy(list, ({ status, amountMinor }) => (status === wanted ? amountMinor : 0));
  return { total_expected: sum("due"), total_overdue: sum("overdue") };
}

function lineOf({ date, amountMinor, series }: Payday) {
  const { id, merchant, account, currency, fixed, cadence, confidence } = series;
  return {
    date,
    source: merchant.name,
    account: account.name,
    currency,
    amount: amountMinor,
    amount_varies: !fixed,
    cadence,
    confidence,
    estimate: confidence !== "high",
    series: id,
  };
}
