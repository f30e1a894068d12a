import { sumBy } from "../../base/collections/group.ts";
import { addDays, daysBetween, earlierOf, type IsoDate } from "../../base/dates/dates.ts";
import { countWhile, within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { recurringOf } from "../recurring/recurring.ts";
import { knownUntilOf } from "../recurring/standing.ts";
import { latestBalance } from "../scope/balances.ts";

/** Where an account's projection starts. */
export interface Opening {
  account: Account;
  /** The booked balance. Null if none was ever stated: the account then has events and flows, but is in no total. */
  balanceMinor: Minor | null;
  /** The last day that the bank's data speaks of. */
  asOf: IsoDate;
  /** The day at whose end the balance is taken to hold. The days from there to today are estimated. */
  start: IsoDate;
  /** The last day whose rows are known. It is before `start` when a later balance was typed in. */
  knownUntil: IsoDate;
}

/** A checking account or a card with no row or balance for more days than this is left out of the projection. */
export const LONGEST_BRIDGE = 92;

const QUIET_LOOK_BACK = 183;
const LONGEST_QUIET = 31;

/** The balance and the day that an account's projection starts from. `rows` are its booked rows, oldest first. */
export function openingOf(view: HouseholdView, account: Account, rows: Transaction[]): Opening {
  const { today } = view;
  const latest = latestBalance(view, account);
  const later = within(rows, { from: addDays(today, 1) });
  const balanceMinor = latest && latest.amountMinor - sumBy(later, ({ amountMinor }) => amountMinor);
  const known = knownUntilOf(view, account);
  const asOf = latest && latest.date > known ? earlierOf(latest.date, today) : known;
  if (asOf === rows.at(-1)?.date && isOrdinarySilence(view, account, rows)) {
    return { account, balanceMinor, asOf, start: today, knownUntil: today };
  }
  return { account, balanceMinor, asOf, start: asOf, knownUntil: known };
}

/**
 * Most exports end with their last row and do not say when they were made. If the account is often silent for this
 * long, and nothing regular fell due meanwhile, it is likelier that nothing happened than that rows are missing.
 */
function isOrdinarySilence(view: HouseholdView, account: Account, rows: Transaction[]): boolean {
  const last = rows.at(-1)?.date ?? view.today;
  const silence = daysBetween(last, view.today);
  const isMissing = (date: IsoDate | null) => date !== null && date > last && date < view.today;
  return (
    silence <= LONGEST_QUIET &&
    wasSilentTwice(rows, addDays(last, -QUIET_LOOK_BACK), silence) &&
    !recurringOf(view).some((series) => series.account === account && isMissing(series.nextDate))
  );
}

function wasSilentTwice(rows: Transaction[], since: IsoDate, days: number): boolean {
  let count = 0;
  for (let index = countWhile(rows, ({ date }) => date < since); index + 1 < rows.length && count < 2; index++) {
    if (daysBetween((rows[index] as Transaction).date, (rows[index + 1] as Transaction).date) > days) count++;
  }
  return count === 2;
}
