import { groupBy } from "../../base/collections/group.ts";
import { type Period, within } from "../../base/dates/periods.ts";
import type { Currency } from "../../base/money/currency.ts";
import { NO_CURRENCY } from "../../base/money/currency.ts";
import { purposeOf } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { shareOf } from "../../view/household/attribution.ts";
import { type Entry, isConverted } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** The accounts or the member that a report looks at. With no field set, everything. */
export interface Scope {
  account?: string;
  owner?: string;
  purpose?: string;
  /** Only what is attributed to this member, on whichever account. */
  member?: string;
}

/** The accounts whose transactions a scope draws on. For balances, use `accountsHeldIn`. */
export function accountsIn(view: HouseholdView, { account, owner, purpose, member }: Scope): Account[] {
  return view.accounts.filter(
    (candidate) =>
      (account === undefined || candidate.name === account) &&
      (owner === undefined || candidate.owner === owner) &&
      (purpose === undefined || purposeOf(candidate) === purpose) &&
      (member === undefined || shareOf(view)(member).accounts.has(candidate)),
  );
}

/** The accounts whose balances belong to a scope: a member has only those that they own. */
export function accountsHeldIn(view: HouseholdView, scope: Scope): Account[] {
  return accountsIn(view, scope).filter(({ owner }) => scope.member === undefined || owner === scope.member);
}

/** A test of whether a transaction is in a scope. */
export function inScope(view: HouseholdView, scope: Scope): (transaction: Transaction) => boolean {
  const accounts = new Set(accountsIn(view, scope));
  const own = scope.member === undefined ? undefined : shareOf(view)(scope.member).transactions;
  return (transaction) => accounts.has(transaction.account) && (own?.has(transaction) ?? true);
}

/** The entries of a scope in a period, oldest first, pending ones included. */
export function entriesIn(view: HouseholdView, scope: Scope, period: Partial<Period>): Entry[] {
  const entries = within(view.entries, period);
  if (scope.member === undefined && accountsIn(view, scope).length === view.accounts.length) return entries;
  const isIn = inScope(view, scope);
  return entries.filter(({ transaction }) => isIn(transaction));
}

/** Whether the bank has booked an entry. Totals count only these: a pending amount may still change. */
export function isBooked(entry: Entry): boolean {
  return !entry.transaction.pending;
}

/**
 * One summary per currency, because currencies never add up. The household's currency leads if the entries have
 * it; the others follow in `other_currencies`.
 */
export function perCurrency<Summary extends object>(
  view: HouseholdView,
  entries: Entry[],
  summarise: (entries: Entry[]) => Summary,
) {
  const home = view.settings.currency ?? NO_CURRENCY;
  // Most ledgers have one currency, and one pass shows it.
  if (entries.every((entry) => entry.currency === home && !isConverted(entry))) {
    return { currency: home, ...summarise(entries), other_currencies: [], restsOnRates: false };
  }
  const groups = [...groupBy(entries, (entry) => entry.currency)].sort(
    ([a, ofA], [b, ofB]) => Number(b === home) - Number(a === home) || ofB.length - ofA.length,
  );
  const [main = [home, []] as [Currency, Entry[]], ...others] = groups;
  const summaryOf = ([currency, group]: [Currency, Entry[]]) => ({ currency, ...summarise(group) });
  return { ...summaryOf(main), other_currencies: others.map(summaryOf), restsOnRates: entries.some(isConverted) };
}
