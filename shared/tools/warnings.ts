import { z } from "zod";
import { activeAmong } from "../analysis/scope/active-accounts.ts";
import { accountsMissing } from "../analysis/scope/coverage.ts";
import { accountsIn, type Scope } from "../analysis/scope/scope.ts";
import type { Period } from "../base/dates/periods.ts";
import { describeProblem, firstOfEachFile, type MemoryProblem } from "../home/memory/problems.ts";
import { problemAt } from "../home/memory/yaml-file.ts";
import { type Entry, isConverted } from "../view/household/entries.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { accountName, memberId, memoryFile, ownerText, wording } from "./fields.ts";
import { WEALTH_WARNINGS } from "./parts/wealth-warnings.ts";

/** Everything that a result can warn of. The sentences are fixed, so they cannot carry a name. */
export const WARNINGS = {
  ...WEALTH_WARNINGS,
  no_data: "Nothing has been imported yet. Run `coach import FILE` with an export from the bank, or try `coach demo`.",
  not_covered: "This account's statements do not cover the whole period, so the figures may be too low.",
  period_not_over: "The period is not over, so do not compare it with a whole one.",
  too_few_months:
    "There is not enough data to say what is usual. Import at least three whole months of statements for every account, and twelve for travel, renovation and taxes.",
  too_young_for_anomalies:
    "There is not enough data to find all that is unusual. New merchants show after two months of statements, and category spikes after seven.",
  years_not_comparable:
    "There is not enough data to compare with the year before. Each year needs three whole months of statements for every account.",
  months_left_out: "This account's statements miss some months, which were left out rather than counted as zero.",
  averages_disagree:
    "The accounts' own averages add up to a figure over 10% away, so the months that all of them cover may not be typical.",
  currencies_apart:
    "Amounts with no exchange rate are reported apart, under other_currencies. Do not add them up. See `coach rates`.",
  currencies_converted:
    "Amounts in other currencies were converted at the rate of their booking date. The bank's own rate may differ.",
  unknown_balance:
    "No file or bank gives this account's booked balance, so it is in no total. Set it with `coach account set`.",
  stale_balance: "This account's balance is more than a week old.",
  not_enough_data:
    "There is not enough data, so what is missing here may still exist. Import at least three months of statements, and two years to see yearly bills.",
  stale_statements: "This account's statements end more than a week ago, so later payments are assumed, not seen.",
  period_unknown: "There is not enough data: no statement covers this period. Import the statements for it.",
  comparison_unknown: "There is not enough data to compare: no statement covers the other period. Import those too.",
  comparison_not_covered: "This account's statements do not cover the whole comparison period, so changes may mislead.",
  same_days_compared: "The period is known only in part, so it is compared with the same days of the other.",
  periods_differ: "The two periods differ in length.",
  groups_overlap: "A transaction with several tags is in several groups, so the groups do not add up to the total.",
  no_pay_cycle: "There is not enough data for pay cycles. Import three months of the account that pay goes into.",
  no_budgets:
    "No budget is set. `coach budget suggest` proposes some, and `coach budget set CATEGORY AMOUNT` records one.",
  no_goals: "No goal is set. Record one with `coach goals set ID --target AMOUNT` and an account, an asset or a tag.",
  goals_share_source:
    "Some goals share a source. Its money counts once, and fills the goal with the soonest date first.",
  stale_goal_asset: "A goal rests on an asset whose value is old or has no date. Update it with `coach memory set`.",
  currencies_left_out: "Amounts with no exchange rate into the household's currency are left out. See `coach rates`.",
  no_members: "No member is recorded. Add each with `coach memory member add`.",
  no_children: "No child is recorded. Add each with `coach memory member add` and the role child.",
  no_owner: "This account has no owner. Set it with `coach account set NAME --owner MEMBER`.",
  nothing_attributed:
    "No transaction of this period belongs to this member. Give them their account with `coach account set NAME --owner MEMBER`, or add a `coach household rule`.",
  no_allocations: "No cost is shared yet. Say how one is with `coach household allocate`.",
  shares_unknown:
    "An allocation has no shares: it needs adults in the household and, to split by income, income that is attributed to them.",
  cannot_forecast:
    "There is not enough data. A forecast needs a checking or savings account with a known balance and four weeks of recent statements; three months show its regular payments.",
  cannot_say_safe:
    "There is not enough data. Import three months of recent statements for a spendable account with a known balance, so that its pay and bills can be found.",
  no_spendable_account: "No account is spendable. Choose one with `coach account set NAME --spendable yes`.",
  no_payday: "No regular income was found, so no pay is counted and the money is made to last 30 days.",
  days_bridged: "This account's last news is more than three days old, so the days since then are estimated.",
  too_old_to_project:
    "This account's statements end over three months ago, so it is left out. Import newer ones, or close it.",
  short_history:
    "This account has under three months of statements, so its regular payments and usual spending may be missed.",
  band_untested: "There is too little history to test the forecast, so its band is only a rough guide.",
  card_days_assumed:
    "This card's closing or due day is assumed. Set them with `coach account set NAME --closing-day N --due-day N`.",
  card_debt_unknown:
    "No file states what is owed on this card, so its payments are worked out from its charges and past payments.",
  currencies_not_added: "Accounts in other currencies are projected apart, under other_currencies. Do not add them up.",
  settings_assumed: "Country, currency or time zone is assumed. Confirm them in the memory's household file.",
  no_regular_income: "No regular income is known, so there is no payday to give. It takes three payments to see one.",
  penalty_unknown:
    "The loan's file gives no sum or percentage for early_repayment_penalty, so the penalty is unknown. Ask the lender.",
  one_currency_only: "Accounts in other currencies are left out. Give one of them as the account to see it.",
  memory_unreadable: "A memory file cannot be read and was left out.",
  annotation_ignored: "An annotation names a category that does not exist, so that category was not applied.",
};

type WarningCode = keyof typeof WARNINGS;

export const warningList = z.array(
  z.object({
    code: z.enum(Object.keys(WARNINGS) as WarningCode[]),
    message: wording,
    account: accountName.optional(),
    member: memberId.optional(),
    file: memoryFile.optional(),
    line: z.int().nullish(),
    detail: ownerText.optional(),
  }),
);

export type Warning = z.infer<typeof warningList>[number];

export function warning(code: WarningCode, about: Omit<Warning, "code" | "message"> = {}): Warning {
  return { code, message: WARNINGS[code], ...about };
}

/** The warnings whose condition holds. */
export function warningsIf(conditions: Partial<Record<WarningCode, boolean>>): Warning[] {
  return (Object.keys(conditions) as WarningCode[]).filter((code) => conditions[code]).map((code) => warning(code));
}

/** What holds for any result on this household. */
export function householdWarnings(view: HouseholdView): Warning[] {
  return [...(view.accounts.length === 0 ? [warning("no_data")] : []), ...memoryWarnings(view)];
}

/** The first fault of each file of the memory that is not used as written. `coach memory check` lists them all. */
export function memoryWarnings({ memory, categories }: HouseholdView): Warning[] {
  const at = (code: WarningCode, problem: MemoryProblem) =>
    warning(code, { file: problem.file, line: problem.line, detail: describeProblem(problem) });
  const broken = firstOfEachFile(memory.problems).map((problem) => at("memory_unreadable", problem));
  const misfiled = memory.annotations.find(({ category }) => category != null && !categories.has(category));
  if (!misfiled) return broken;
  const path = `annotations[${misfiled.id}].category`;
  const message = `There is no category "${misfiled.category}"`;
  return [
    ...broken,
    at("annotation_ignored", problemAt(memory.files, "categorization.yaml", path, "unknown_category", message)),
  ];
}

/** What a figure for a scope and a period rests on. */
export function periodWarnings(view: HouseholdView, scope: Scope, period: Period): Warning[] {
  return [...(period.to >= view.today ? [warning("period_not_over")] : []), ...coverageWarnings(view, scope, period)];
}

/** The accounts of a scope whose statements leave part of a period unknown. */
export function coverageWarnings(view: HouseholdView, scope: Scope, period: Period): Warning[] {
  const missing = accountsMissing(view, activeAmong(view, accountsIn(view, scope)), period);
  return missing.map(({ name }) => warning("not_covered", { account: name }));
}

/** The warnings for a result of `perCurrency` that has amounts in other currencies, converted or not. */
export function currencyWarnings(result: { other_currencies: unknown[]; restsOnRates: boolean }): Warning[] {
  return [
    ...(result.restsOnRates ? [warning("currencies_converted")] : []),
    ...(result.other_currencies.length > 0 ? [warning("currencies_apart")] : []),
  ];
}

/** The warnings for a result that is in the household's currency alone, given the entries that it looked at. */
export function homeCurrencyWarnings({ settings }: HouseholdView, entries: readonly Entry[]): Warning[] {
  return [
    ...(entries.some(isConverted) ? [warning("currencies_converted")] : []),
    ...(entries.some(({ currency }) => currency !== settings.currency) ? [warning("currencies_left_out")] : []),
  ];
}
