import { z } from "zod";
import type { Outlook } from "../../../analysis/forecast/outlook.ts";
import { project } from "../../../analysis/forecast/projection.ts";
import type { Change, Effect } from "../../../analysis/forecast/what-if/change.ts";
import { compare } from "../../../analysis/forecast/what-if/scenario.ts";
import { requireSeries } from "../../../analysis/recurring/decide.ts";
import { currencyOfItem } from "../../../analysis/scope/manual-totals.ts";
import { accountsHeldIn } from "../../../analysis/scope/scope.ts";
import { sumBy } from "../../../base/collections/group.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { scopeArguments } from "../../arguments.ts";
import { defineTool } from "../../define-tool.ts";
import { projectionWarnings } from "../../parts/projection-parts.ts";
import { ownerOnly } from "../../present.ts";
import { warning, warningsIf } from "../../warnings.ts";
import { output, scenario } from "./schemas.ts";

const UNKNOWN = {
  accounts: [],
  baseline: null,
  scenario: null,
  end_difference: null,
  yearly_impact: null,
  changes: [],
};

export const whatIf = defineTool({
  name: "what_if",
  title: "What if",
  description:
    "The forecast beside the same forecast with up to six changes: cancel a series, spend more or less in a " +
    "category, add or remove a monthly expense, a one-off, prepay a loan, or change income. Nothing is stored.",
  input: z.strictObject({
    scenario: scenario.optional().describe("The days to look ahead, and the changes"),
    daily: ownerOnly(z.boolean().optional().describe("Also give each forecast's path, day by day")),
    ...scopeArguments,
  }),
  output,
  run: (household, { scenario: { days, changes } = scenario.parse({}), daily, ...scope }) => {
    const compared = compare(household, scope, changes, days);
    const warnings = projectionWarnings(household, project(household, 0), accountsHeldIn(household, scope));
    if (!compared) {
      const currency = currencyOfItem(household);
      return { currency, days, ...UNKNOWN, warnings: [warning("cannot_forecast"), ...warnings] };
    }
    const { baseline, scenario: changed, effects, usualSavings, hasOtherCurrencies } = compared;
    const savedMore = sumBy(effects, ({ monthly, isTransfer }) => (isTransfer ? 0 : monthly));
    return {
      currency: baseline.currency,
      days,
      accounts: baseline.accounts.map(({ account }) => account.name),
      baseline: runOf(baseline, usualSavings, daily),
      scenario: runOf(changed, usualSavings === null ? null : usualSavings + savedMore, daily),
      end_difference: changed.end.balance - baseline.end.balance,
      yearly_impact: sumBy(effects, ({ yearly }) => yearly),
      changes: changes.map((change, index) => lineOf(household, change, effects[index] as Effect)),
      warnings: [
        ...warnings,
        ...warningsIf({
          band_untested: !baseline.tested,
          too_few_months: effects.some(({ category }) => category?.low_confidence),
          penalty_unknown: effects.some(({ loan }) => loan?.penalty === null),
          one_currency_only: hasOtherCurrencies,
        }),
      ],
    };
  },
});

function runOf(outlook: Outlook, savings: Minor | null, isDaily = false) {
  const { accounts, points, minimum, end, firstNegative, firstAtRisk } = outlook;
  return {
    path: isDaily ? points : undefined,
    minimum,
    day_90: points[90] ?? null,
    end,
    first_negative_date: firstNegative,
    first_at_risk_date: firstAtRisk,
    shortfalls: accounts.flatMap(({ account, balances }) => {
      const first = points.find((_, day) => (balances?.[day] ?? 0) < 0);
      return first ? { account: account.name, date: first.date, lowest: Math.min(...(balances ?? [])) } : [];
    }),
    monthly_savings: savings,
  };
}

function lineOf(view: HouseholdView, change: Change & { label?: string }, effect: Effect) {
  const { monthly, oneOff, yearly, category, loan } = effect;
  const series = "series" in change && change.series ? requireSeries(view, change.series) : undefined;
  return {
    type: change.type,
    label: change.label ?? series?.otherAccount?.name ?? series?.merchant.name,
    monthly_effect: monthly,
    one_off: oneOff,
    yearly_impact: yearly,
    category,
    loan,
  };
}
