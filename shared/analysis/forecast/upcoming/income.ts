import type { HouseholdView } from "../../../view/household/view.ts";
import { recurringIn } from "../../recurring/recurring.ts";
import type { Series } from "../../recurring/series.ts";
import { accountsIn, type Scope } from "../../scope/scope.ts";
import { basisOf } from "../basis.ts";
import { type Payday, paydaysOf, payOf } from "../payday.ts";
import { type Due, dueIn, isUnpaid } from "./due.ts";

/** What a scope will receive up to today + `days`. */
export interface Income {
  /** Without refunds, and without transfers unless the scope lives on them. */
  upcoming: Due[];
  /** The series that the scope lives on. */
  pay: Series[];
  /** For the year ahead, from today on. */
  paydays: Payday[];
  isPaydayToday: boolean;
}

export function incomeIn(view: HouseholdView, scope: Scope, days: number): Income {
  const accounts = accountsIn(view, scope).filter((account) => basisOf(view).accounts.has(account));
  const pay = recurringIn(view, scope, payOf(view, accounts));
  const paydays = paydaysOf(view, accounts).paydays.filter(({ series }) => pay.includes(series));
  const isIncome = ({ series, kind }: Due) =>
    pay.includes(series as Series) || ((kind === "salary" || kind === "other_income") && series?.flow !== "spending");
  return {
    upcoming: dueIn(view, scope, days).filter((due) => due.amountMinor > 0 && isUnpaid(due) && isIncome(due)),
    pay,
    paydays,
    isPaydayToday: [paydays[0], ...pay.map(({ payments }) => payments.at(-1))].some((one) => one?.date === view.today),
  };
}
