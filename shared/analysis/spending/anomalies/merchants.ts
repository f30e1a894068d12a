import { groupBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import type { Entry } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { isBooked } from "../../scope/scope.ts";

/** The day on which a transaction's merchant first appears, on any account. Null if the bank names none. */
export function firstSeenOn(view: HouseholdView, { merchant }: Transaction): IsoDate | null {
  return merchant.unnamed ? null : (firstDates(view).get(merchant.key) ?? null);
}

/** Whether an entry is a whole payment as the bank booked it. One that the user split or typed in needs no second look. */
export function isCharge(entry: Entry): boolean {
  const { flow, originalMinor, transaction } = entry;
  const isWhole = originalMinor === transaction.amountMinor && transaction.account.type !== "cash";
  return flow === "spending" && originalMinor < 0 && isWhole && isBooked(entry);
}

/** The booked spending and refunds at an entry's merchant, in its currency, oldest first. */
export function dealingsWith(view: HouseholdView, entry: Entry): Entry[] {
  return dealings(view).get(payeeOf(entry)) ?? [];
}

/** A key that is the same for the entries of one merchant in one currency. */
export function payeeOf({ currency, transaction }: Entry): string {
  return `${currency} ${transaction.merchant.key}`;
}

const dealings = oncePer(({ entries }: HouseholdView) => {
  const spending = entries.filter((entry) => entry.flow === "spending" && isBooked(entry));
  return groupBy(spending, payeeOf);
});

const firstDates = oncePer(({ transactions }: HouseholdView) => {
  const dates = new Map<string, IsoDate>();
  for (const { merchant, date } of transactions) if (!dates.has(merchant.key)) dates.set(merchant.key, date);
  return dates;
});
