import { dayNumber, type IsoDate } from "../../base/dates/dates.ts";
import { earlierView } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import type { Basis } from "./basis.ts";

/** The household as it stood at the end of an earlier day: no later row, period, balance or correction is in it. */
export function viewAsOf(view: HouseholdView, basis: Basis, date: IsoDate): HouseholdView {
  const { ledger } = view;
  const balances = [...basis.accounts.values()].flatMap(({ account, balanceMinor, history }) =>
    balanceMinor === null
      ? []
      : { accountId: account.id, date, amountMinor: balanceMinor - history.change(dayNumber(date), history.last) },
  );
  return earlierView(view, date, {
    ...ledger,
    balances,
    importedPeriods: ledger.importedPeriods.flatMap(({ accountId, from, to }) =>
      from && to && from <= date ? { accountId, from, to: to < date ? to : date } : [],
    ),
    seriesDecisions: ledger.seriesDecisions.filter(({ asOf }) => asOf <= date),
  });
}
