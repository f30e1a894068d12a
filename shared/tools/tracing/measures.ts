import { memoizeUpTo } from "../../base/collections/memoize.ts";
import type { Measure, Months, Trait } from "./facts.ts";

// The tools name their fields alike, so a path says what its number is, for a new tool too. The first match holds.
const MEASURES: [RegExp, Measure[]][] = [
  [/(net_worth|equity|like_for_like_change)$/, ["worth"]],
  [/assets$/, ["assets", "balance"]],
  [/(saving|saved|saves)(\.low|\.high)?$/, ["saved"]],
  [/interest(_left)?$/, ["interest"]],
  [/(liabilities|owed\w*|outstanding|capital_due|closing)$/, ["owed"]],
  [/_due$/, ["owed", "spending"]],
  [/(daily_budget|(today|this_week|until_payday|this_month)\.amount|floor\.value)$/, ["left", "budget"]],
  [/(remaining|\bleft|per_day_left)$/, ["left"]],
  [/(\bnet|monthly_savings)$/, ["net"]],
  [/savings\.available$/, ["balance"]],
  [/(available|budgets\.monthly|limit|suggested|\bcurrent|target\w*|budget)$/, ["budget"]],
  [/(balance|cash|\bsavings|\bvalue|(end|minimum|path)\.(low|high))$/, ["balance"]],
  [/spending\.budgeted$/, ["spending", "budget"]],
  [/income|money_in|scheduled_in|received|total_expected|payday|^upcoming\./, ["income"]],
  [/spending|spent|money_out|scheduled_out|projected|cost|payment|bills|debt_service/, ["spending"]],
];

const TRAITS: [RegExp, Trait][] = [
  [/daily|per_day/, "daily"],
  [/monthly|average_(income|spending|total)|usual|median|essential_spending|suggested/, "monthly"],
  [/yearly/, "yearly"],
  [/^today\.|booked_balance|daily_budget/, "today"],
  [/^this_week\./, "this_week"],
  [/^until_payday\./, "until_payday"],
  [/^this_month\./, "this_month"],
  [/average|median|usual|typical|expected_amount|pace/, "average"],
  [/(\btotal|^complete_months\.(income|spending))$/, "total"],
  [/minimum\.|lowest|\blow$/, "lowest"],
  [/before$|compared\.(total|count|average)$/, "before"],
  [/after$|booked_balance|\bcurrent$/, "now"],
  [/after$/, "after"],
  [/(transactions|payments)\.amount$/, "single"],
  [/\baverage$/, "each"],
  [/highest|\bhigh$/, "highest"],
  [/(^|\.)end\./, "end"],
  [/essential/, "essential"],
  [/^with_savings\./, "with_savings"],
  [/^without_savings\./, "without_savings"],
  [/projected|(^|\.)(end|minimum|path)\./, "projected"],
  [/spent(_in_scope)?$/, "so_far"],
  [/pending/, "pending"],
  [/overdue/, "overdue"],
  [/suggested/, "suggested"],
  [/(required|extra)_monthly/, "required"],
];

const described = memoizeUpTo(1000, (field: string) => ({
  measures: MEASURES.find(([pattern]) => pattern.test(field))?.[1],
  traits: TRAITS.filter(([pattern]) => pattern.test(field)).map(([, trait]) => trait),
}));
const describe = (path: string) => described(path.replace(/\[\d+\]|^other_currencies\[\d+\]\./g, ""));

/** What the amount at a path measures. One with a neutral name, such as `total`, takes the `flow` around it. */
export function measuresAt(path: string, value: number, flow: unknown): Measure[] | undefined {
  const { measures } = describe(path);
  if (measures?.includes("balance") && value < 0) return [...measures, "owed"];
  return measures ?? (flow === "spending" || flow === "income" ? [flow] : undefined);
}

/** What tells the number at a path from its neighbours. */
export function traitsAt(path: string, [period]: Months[], cadence: unknown): Trait[] {
  const { traits } = describe(path);
  // A bare `average` is per transaction, whatever the period.
  if (traits.includes("yearly") || traits.includes("daily") || /\baverage$/.test(path)) return traits;
  if (cadence === "weekly" || cadence === "monthly" || cadence === "yearly") return [...traits, cadence];
  return period && period.from === period.to ? [...traits, "monthly"] : traits;
}
