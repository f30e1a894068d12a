import { compareText, sumBy } from "../../../base/collections/group.ts";
import { UserError, userError } from "../../../base/errors/user-error.ts";
import { type Minor, roundHalfAway } from "../../../base/money/amount.ts";
import { isSpendable } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { accountsHeldIn, type Scope } from "../../scope/scope.ts";
import { usualIn } from "../../spending/averages/usual.ts";
import { forecastsOf } from "../doubts.ts";
import { outlooksOf } from "../outlook.ts";
import { payOf } from "../payday.ts";
import { project } from "../projection.ts";
import { adjustCategory, setCategoryLevel } from "./categories.ts";
import type { Change, Effect, Setting } from "./change.ts";
import { changeMonthly, oneOff, prepayLoan } from "./payments.ts";
import { cancelRecurring, changeIncome } from "./series.ts";

/**
 * The forecast with and without some changes, for the cash in one currency, and each change's effect in the order
 * given. Null if the scope has no forecast.
 */
export function compare(view: HouseholdView, scope: Scope, changes: Change[], days: number) {
  const projection = project(view, days);
  const [baseline, ...others] = forecastsOf(view, projection, accountsHeldIn(view, scope));
  if (!baseline) return null;
  const cash = baseline.accounts.map(({ account }) => account);
  const main = mainAmong(view, cash);
  const effects = effectsOf({ view, scope, baseline: projection, cash, main }, changes);
  const all = effects.map(({ adjustments }) => adjustments);
  const changed = project(view, days, {
    events: all.flatMap(({ events = [] }) => events),
    scaled: all.flatMap(({ scaled = [] }) => scaled),
    everyday: all.flatMap(({ everyday = [] }) => everyday),
  });
  const [scenario = baseline] = outlooksOf(view, changed, cash);
  const usualSavings = usualSavingsOf(view, scope, main);
  return { baseline, scenario, effects, usualSavings, hasOtherCurrencies: others.length > 0 };
}

function effectsOf(setting: Omit<Setting, "earlier">, changes: Change[]): Effect[] {
  // Cancellations go first, for a category's level to be net of them, and then the changes in order of date.
  const rank = (change: Change) => (change.type === "cancel_recurring" ? "" : ("date" in change && change.date) || "0");
  const ordered = [...changes.entries()].sort(([, a], [, b]) => compareText(rank(a), rank(b)));
  const [effects, earlier]: [Effect[], Effect[]] = [[], []];
  for (const [index, change] of ordered) {
    try {
      effects[index] = effectOf({ ...setting, earlier }, change);
      earlier.push(effects[index]);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const code = error.code === "not_enough_data" || error.code === "unknown_series" ? error.code : "bad_arguments";
      throw userError(`${code}.what_if_change`, { position: index + 1, type: change.type, fault: error.said });
    }
  }
  return effects;
}

function effectOf(setting: Setting, change: Change): Effect {
  switch (change.type) {
    case "cancel_recurring":
      return cancelRecurring(setting, change);
    case "adjust_category":
      return adjustCategory(setting, change);
    case "set_category_level":
      return setCategoryLevel(setting, change);
    case "add_monthly":
    case "remove_monthly":
      return changeMonthly(setting, change);
    case "one_off":
      return oneOff(setting, change);
    case "prepay_loan":
      return prepayLoan(setting, change);
    case "change_income":
      return changeIncome(setting, change);
  }
}

// The account that the largest pay goes to.
function mainAmong(view: HouseholdView, cash: Account[]): Account {
  const spendable = cash.filter(isSpendable);
  return payOf(view, spendable)[0]?.account ?? spendable[0] ?? (cash[0] as Account);
}

/** Usual income less usual spending in a month. Null until a whole month is covered. */
function usualSavingsOf(view: HouseholdView, scope: Scope, { currency }: Account): Minor | null {
  const usual = usualIn(view, scope, currency);
  return usual && roundHalfAway(sumBy(usual.sheets, ({ flows }) => flows.income) / usual.sheets.length) - usual.average;
}
