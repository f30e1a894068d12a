import { project } from "../../analysis/forecast/projection.ts";
import { accountsIn, type Scope } from "../../analysis/scope/scope.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { type Warning, warning } from "../warnings.ts";
import { projectionWarnings } from "./projection-parts.ts";

/** What a list of expected payments rests on. It needs no balance. */
export function dueWarnings(view: HouseholdView, scope: Scope): Warning[] {
  const all = projectionWarnings(view, project(view, 0), accountsIn(view, scope));
  const doubts = all.filter(({ code }) => code !== "unknown_balance");
  const isThin = doubts.some(({ code }) => ["no_data", "short_history", "too_old_to_project"].includes(code));
  return isThin ? [...doubts, warning("not_enough_data")] : doubts;
}

/** Whether finding nothing may only mean that too little is known. */
export function isTooLittle(warnings: Warning[]): boolean {
  return warnings.some(({ code }) => code === "not_enough_data");
}
