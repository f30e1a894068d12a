import { sumBy } from "../../base/collections/group.ts";
import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** An account's latest stated balance, carried forward by the rows booked since. Null if none was ever stated. */
export function latestBalance(view: HouseholdView, account: Account): { date: IsoDate; amountMinor: Minor } | null {
  const stated = view.ledger.balances.findLast(({ accountId }) => accountId === account.id);
  if (!stated) return null;
  const since = bookedAfter(view, account, stated.date);
  return {
    date: since.at(-1)?.date ?? stated.date,
    amountMinor: stated.amountMinor + sumBy(since, (row) => row.amountMinor),
  };
}

/** An account's balance at the end of a day, worked back from the latest one. Null if that is unknown. */
export function balanceOn(view: HouseholdView, account: Account, date: IsoDate): Minor | null {
  const latest = latestBalance(view, account);
  return latest && latest.amountMinor - sumBy(bookedAfter(view, account, date), (row) => row.amountMinor);
}

function bookedAfter(view: HouseholdView, account: Account, date: IsoDate) {
  return within(view.transactions, { from: addDays(date, 1) }).filter(
    (row) => row.account === account && !row.pending && row.currency === account.currency,
  );
}
