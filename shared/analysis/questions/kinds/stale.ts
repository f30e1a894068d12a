import type { HouseholdView } from "../../../view/household/view.ts";
import { isStale } from "../../scope/manual-totals.ts";
import type { Draft } from "../draft.ts";

/** A question for each figure that has grown old. Its date is in the key, so a newer figure can grow old in turn. */
export function staleDrafts(view: HouseholdView): Draft[] {
  return [...loanDrafts(view), ...assetDrafts(view)];
}

function loanDrafts(view: HouseholdView): Draft[] {
  return view.memory.liabilities.flatMap(({ id, file, outstanding, outstanding_as_of: date }): Draft[] => {
    if (!date || outstanding === 0 || !isStale(date, view.today, view.config.memory.stale_months)) return [];
    return [staleDraft("liability", id, date, { file, field: "outstanding" })];
  });
}

function assetDrafts(view: HouseholdView): Draft[] {
  return view.memory.assets.flatMap(({ id, balance, connected, as_of: date }): Draft[] => {
    if (!date || connected || !isStale(date, view.today, view.config.memory.asset_stale_months)) return [];
    const field = `assets[${id}].${balance == null ? "value" : "balance"}`;
    return [staleDraft("asset", id, date, { file: "assets.yaml", field })];
  });
}

function staleDraft(what: "liability" | "asset", id: string, date: string, target: Draft["suggested_target"]): Draft {
  return { kind: "stale", subject: `${what}:${id}:${date}`, evidence: { [what]: id, date }, suggested_target: target };
}
