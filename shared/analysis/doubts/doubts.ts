import { groupBy, sumBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { type Period, within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import { scaledThreshold } from "../../base/money/scale.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { inScope, isBooked, type Scope } from "../scope/scope.ts";
import { accountDoubts } from "./accounts.ts";
import { type Doubt, exampleOf } from "./doubt.ts";
import { pairDoubts } from "./pairs.ts";
import { partyDoubts } from "./parties.ts";

/** Every open doubt. An account of the wrong kind comes first and hides the doubts that it may be the cause of. */
export const doubtsOf = oncePer((view: HouseholdView): Doubt[] => {
  const ofAccounts = accountDoubts(view).filter(({ entries }) => entries.length > 0);
  const suspect = new Set(ofAccounts.map((doubt) => exampleOf(doubt).account));
  const ofPairs = pairDoubts(view).filter(
    (doubt) => ![exampleOf(doubt), doubt.otherLeg].some((leg) => leg && suspect.has(leg.account)),
  );
  const inPairs = new Set(view.transfers.doubts.flatMap(({ debit, credit }) => [debit, credit]));
  const isAskedAlready = ({ transaction: row }: Entry) => suspect.has(row.account) || inPairs.has(row);
  const ofParties = partyDoubts(view.entries, (entry) => isBooked(entry) && !isAskedAlready(entry));
  return [...ofAccounts, ...ofPairs, ...ofParties];
});

/** A doubt, with the part of its money that falls in the total being shown. */
export interface Stake {
  doubt: Doubt;
  /** The part of the doubt's entries that the total holds. */
  entries: Entry[];
  /** Positive. */
  amountMinor: Minor;
  currency: string;
}

/** The doubts that bear on a scope and a period: those about accounts, then the most money first. */
export function doubtsIn(view: HouseholdView, scope: Scope = {}, period: Partial<Period> = {}): Stake[] {
  return stakesOf(view, inScope(view, scope), period);
}

/** The doubts that bear on the transactions that pass `isIn`, in a period. */
export function stakesOf(
  view: HouseholdView,
  isIn: (row: Transaction) => boolean,
  period: Partial<Period> = {},
): Stake[] {
  const stakes = doubtsOf(view).flatMap((doubt): Stake[] => {
    const isAsked = ({ transaction }: Entry) => isIn(transaction) || (!!doubt.otherLeg && isIn(doubt.otherLeg));
    // An account's older rows may have no exchange rate.
    const [currency, entries] =
      [...groupBy(within(doubt.entries, period).filter(isAsked), (entry) => entry.currency)].at(-1) ?? [];
    if (!currency || !entries) return [];
    return [{ doubt, entries, currency, amountMinor: Math.abs(sumBy(entries, ({ amountMinor }) => amountMinor)) }];
  });
  const isAboutAccount = ({ doubt }: Stake) => Number(doubt.likelierType !== undefined);
  const sizeOf = ({ amountMinor, currency }: Stake) => amountMinor / scaledThreshold(1, currency);
  return stakes.sort((a, b) => isAboutAccount(b) - isAboutAccount(a) || sizeOf(b) - sizeOf(a));
}
