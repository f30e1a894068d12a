import { groupOf, isUnder, TO_PEOPLE } from "../../../base/categories/tree.ts";
import { groupBy, sumBy } from "../../../base/collections/group.ts";
import { userError } from "../../../base/errors/user-error.ts";
import { fromMajor, type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import { recurringIn } from "../../recurring/recurring.ts";
import { cellsUnder, usualIn } from "../../spending/averages/usual.ts";
import { type ChangeOf, type Effect, reachesCash, type Setting } from "./change.ts";
import { factorSoFar } from "./series.ts";

export function adjustCategory(setting: Setting, { category, group, percent }: ChangeOf<"adjust_category">): Effect {
  return respend(setting, (category ?? group) as string, (usual) => roundHalfAway((usual * percent) / 100));
}

export function setCategoryLevel(setting: Setting, change: ChangeOf<"set_category_level">): Effect {
  return respend(setting, change.category, (usual) => fromMajor(change.monthly_target, setting.main.currency) - usual);
}

/** Spends more or less in a category, on each account in proportion to what it usually carries. */
function respend(setting: Setting, id: string, moreThan: (usual: Minor) => Minor): Effect {
  const { view, scope, main } = setting;
  checkCategory(setting, id);
  const usual = usualIn(view, scope, main.currency, id);
  if (!usual) throw userError("not_enough_data.what_if_average");
  const level = Math.max(0, usual.average - cancelledUnder(setting, id));
  const more = moreThan(level);

  const cells = usual.sheets.flatMap((sheet) => cellsUnder(sheet, id)).filter(({ spent }) => spent > 0);
  const total = sumBy(cells, ({ spent }) => spent);
  const carriers = groupBy(cells, ({ account }) => (reachesCash(setting, account) ? account : main));
  const everyday = [...carriers].map(([account, own]) => ({
    account,
    monthlyMinor: (more * sumBy(own, ({ spent }) => spent)) / total,
  }));
  return {
    adjustments: { everyday: total > 0 ? everyday : [{ account: main, monthlyMinor: more }] },
    monthly: 0 - more,
    yearly: 0 - more * 12,
    category: { id, usual: level, months: usual.sheets.length, low_confidence: usual.status !== "ok" },
  };
}

function checkCategory({ earlier }: Setting, id: string): void {
  if (id !== TO_PEOPLE && [id, groupOf(id)].some((name) => name === "income" || name === "transfer")) {
    throw userError("bad_arguments.what_if_not_spending");
  }
  if (earlier.some(({ category }) => category && (isUnder(category.id, id) || isUnder(id, category.id)))) {
    throw userError("bad_arguments.what_if_overlap");
  }
}

// A series that the scenario cancels cannot be saved a second time through its category.
function cancelledUnder(setting: Setting, id: string): Minor {
  const cancelled = recurringIn(setting.view, setting.scope).filter(
    (series) => series.category !== null && isUnder(series.category, id) && factorSoFar(setting, series) === 0,
  );
  return roundHalfAway(sumBy(cancelled, ({ yearlyMinor }) => -yearlyMinor) / 12);
}
