import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringIn } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import { accountsIn, type Scope } from "../../scope/scope.ts";
import { basisOf } from "../basis.ts";
import { paydaysOf, payOf } from "../payday.ts";
import { type Due, dueIn, isUnpaid } from "./due.ts";

/**
 * What a scope will receive up to today + `days`, the series that it lives on, and their paydays. Refunds are left
 * out, and so are transfers unless the scope lives on them.
 */
export function incomeIn(view: HouseholdView, scope: Scope, days: number) {
  const accounts = accountsIn(view, scope).filter((account) => basisOf(view).accounts.has(account));
  const pay = recurringIn(view, scope, payOf(view, accounts));
  const isIncome = ({ series, kind }: Due) =>
    pay.includes(series as Series) || ((kind === "salary" || kind === "other_income") && series?.flow !== "spending");
  const upcoming = dueIn(view, scope, days).filter((due) => due.amountMinor > 0 && isUnpaid(due) && isIncome(due));
  return { upcoming, pay, ...paydaysOf(view, pay) };
}
