import { z } from "zod";
import { activeAmong } from "../analysis/scope/active-accounts.ts";
import { accountsMissing } from "../analysis/scope/coverage.ts";
import { accountsIn, type Scope } from "../analysis/scope/scope.ts";
import type { Period } from "../base/dates/periods.ts";
import { warnings } from "../base/messages/en/warnings.ts";
import { type Message, message } from "../base/messages/message.ts";
import { describeProblem, firstOfEachFile, type MemoryProblem } from "../home/memory/problems.ts";
import { problemAt } from "../home/memory/yaml-file.ts";
import { type Entry, isConverted } from "../view/household/entries.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { accountName, memberId, memoryFile, ownerText, wording } from "./fields.ts";

type Unprefixed<Code> = Code extends `warning.${infer Name}` ? Name : never;
type WarningCode = Unprefixed<keyof typeof warnings>;

/** Everything that a result can warn of, by its code. None takes a value, so none can carry a name. */
export const WARNINGS = Object.fromEntries(
  (Object.keys(warnings) as (keyof typeof warnings)[]).map((code) => [code.slice("warning.".length), message(code)]),
) as Record<WarningCode, Message>;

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

/** The warnings that go with every result: no data yet, or faults in the memory. */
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
  const fault = message("memory.no_such", { kind: "category", name: String(misfiled.category) });
  return [
    ...broken,
    at("annotation_ignored", problemAt(memory.files, "categorization.yaml", path, "unknown_category", fault)),
  ];
}

/** The warnings for a period that is not over, or that a scope's statements do not cover. */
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
