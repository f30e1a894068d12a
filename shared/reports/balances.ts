import { sumBy } from "../collections/group.ts";
import { addDays, type IsoDate } from "../dates/dates.ts";
import { within } from "../dates/periods.ts";
import type { HouseholdView } from "../household/view.ts";
import type { Account } from "../ledger/ledger.ts";
import type { Minor } from "../money/amount.ts";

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
