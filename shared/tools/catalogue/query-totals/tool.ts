import type { z } from "zod";
import { accountsIn, type Scope } from "../../../analysis/scope/scope.ts";
import type { Against } from "../../../analysis/totals/comparison.ts";
import { impliedFlow, type Query, runQuery } from "../../../analysis/totals/query.ts";
import { isTimeGrouping, latestSpans } from "../../../analysis/totals/spans.ts";
import { daysBetween } from "../../../base/dates/dates.ts";
import type { Period } from "../../../base/dates/periods.ts";
import { userError } from "../../../base/errors/user-error.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { closedPeriodAskedFor } from "../../arguments.ts";
import { defineTool } from "../../define-tool.ts";
import { doubtsBeside } from "../../parts/doubts.ts";
import { criteriaAskedFor } from "../../parts/search-arguments.ts";
import { currencyWarnings, householdWarnings, type Warning, warning, warningsIf } from "../../warnings.ts";
import { input, output } from "./schemas.ts";

type Arguments = z.output<typeof input>;

const LONGEST_COMPARED = 36_525;

export const queryTotals = defineTool({
  name: "query_totals",
  title: "Totals by any grouping",
  description:
    "Sums, counts and averages the transactions that match, in groups and against another period, with the " +
    "differences worked out. Use it instead of adding anything up. The period is this month so far by default, or " +
    "the latest twelve weeks, months or pay cycles. Spending, income and saving are positive; transfer and all are signed.",
  input,
  output,
  run: (household, args, { lens }) => {
    const { measure, group_by, sort, limit } = args;
    const criteria = criteriaAskedFor(args);
    const query: Query = {
      scope: args,
      criteria,
      period: periodOf(household, args),
      against: againstOf(args),
      flow: args.flow ?? impliedFlow(criteria),
      grouping: group_by,
      naming: lens,
      measure,
      sort,
      limit,
    };
    if (query.against && daysBetween(query.period.from, query.period.to) > LONGEST_COMPARED) {
      throw userError("bad_arguments.totals_too_long");
    }
    const answer = runQuery(household, query);
    return {
      period: query.period,
      compared_period: answer.comparison?.period,
      flow: query.flow,
      measure,
      group_by,
      ...answer.totals,
      doubts: doubtsBeside(household, args, query.period),
      warnings: warningsOf(household, query, answer),
    };
  },
});

function periodOf(view: HouseholdView, args: Arguments): Period {
  const isGiven = Boolean(args.month ?? args.timeframe ?? args.date_from ?? args.date_to);
  if (!isGiven && isTimeGrouping(args.group_by)) return latestSpans(view, args.group_by);
  return closedPeriodAskedFor(args, view.today);
}

function againstOf({ compare, compare_from: from, compare_to: to, timeframe, sort }: Arguments): Against | undefined {
  if (from || to) {
    if (from && to && from <= to && !compare) return { from, to };
    throw userError("bad_arguments.totals_comparison");
  }
  if (!compare && (sort === "increase" || sort === "decrease")) throw userError("bad_arguments.totals_sort");
  const isInDays = timeframe === "today" || timeframe === "last_7_days";
  return compare === "previous" && isInDays ? "previous_days" : compare;
}

function whyUnknown(view: HouseholdView, { member }: Scope) {
  return member !== undefined && accountsIn(view, { member }).length === 0 ? "nothing_attributed" : "period_unknown";
}

function warningsOf(view: HouseholdView, query: Query, answer: ReturnType<typeof runQuery>): Warning[] {
  const { period, grouping, scope } = query;
  const { totals, knowledge, comparison, isKnown, isComparable, hasSpans } = answer;
  const isPartial = period.to >= view.today || knowledge.until < period.to;
  const missing = (code: Warning["code"], days: Period) =>
    knowledge.missing(days).map(({ name }) => warning(code, { account: name }));
  const comparing = (other: NonNullable<typeof comparison>) => [
    ...warningsIf({ periods_differ: !other.isAlike, same_days_compared: other.isAlike && isPartial }),
    ...missing("comparison_not_covered", other.period),
  ];
  return [
    ...householdWarnings(view),
    ...(isKnown ? missing("not_covered", period) : [warning(whyUnknown(view, scope))]),
    ...(period.to >= view.today && !isComparable ? [warning("period_not_over")] : []),
    ...(comparison && isComparable ? comparing(comparison) : []),
    ...(comparison && isKnown && !isComparable ? [warning("comparison_unknown")] : []),
    ...warningsIf({ groups_overlap: grouping === "tag", no_pay_cycle: grouping === "pay_cycle" && !hasSpans }),
    ...currencyWarnings(totals),
  ];
}
