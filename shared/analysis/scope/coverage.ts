import { groupBy, sumBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { mergePeriods, type Period, within } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { rowsOn } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { quietDaysOf } from "./quiet-days.ts";

/** The days for which an account's transactions are known. */
interface AccountCoverage {
  account: Account;
  /** The union of the periods imported, in order. */
  periods: Period[];
  /** The holes between them. */
  gaps: Period[];
  first: IsoDate | null;
  last: IsoDate | null;
  transactionCount: number;
  /** Set when the account is plainly new, so that nothing is missing before its first statement. */
  openedOn: IsoDate | null;
}

// Most exports state no period, so they seem to run from their first row to their last.
// A quiet fortnight between two of them is no gap, nor is a long weekend at either end.
const QUIET_DAYS_BETWEEN_FILES = 14;
const QUIET_DAYS_AT_AN_END = 4;

/** The coverage of each account. */
export const coverageOf = oncePer((view: HouseholdView): Map<Account, AccountCoverage> => {
  const imported = groupBy(view.ledger.importedPeriods, ({ accountId }) => accountId);
  return new Map(
    view.accounts.map((account) => {
      const own = rowsOn(view, account);
      const stated = (imported.get(account.id) ?? []).flatMap(({ from, to }) => (from && to ? { from, to } : []));
      const periods = mergePeriods(stated, QUIET_DAYS_BETWEEN_FILES);
      const ends = { first: own[0]?.date ?? null, last: own.at(-1)?.date ?? null };
      const facts = { ...ends, transactionCount: own.length, openedOn: openingOf(view, account, own, periods[0]) };
      return [account, { account, periods, gaps: gapsBetween(periods), ...facts }];
    }),
  );
});

/** The accounts whose transactions are not known for the whole of a period. The future is not asked for. */
export function accountsMissing(view: HouseholdView, accounts: readonly Account[], period: Period): Account[] {
  return accounts.filter((account) => {
    // Cash is typed in as it is spent: there is no statement to be missing.
    if (account.type === "cash") return false;
    const coverage = coverageOf(view).get(account);
    const from = coverage?.openedOn && coverage.openedOn > period.from ? coverage.openedOn : period.from;
    const to = [period.to, view.today, account.closedOn ?? period.to].sort()[0] as IsoDate;
    return from <= to && !likelyPeriods(view)(account).some((known) => known.from <= from && known.to >= to);
  });
}

/** An account's periods, with the days around them on which it most likely just had no transaction. */
const likelyPeriods = oncePer((view: HouseholdView) =>
  oncePer((account: Account): Period[] => {
    const periods = coverageOf(view).get(account)?.periods ?? [];
    const quiet = Math.max(QUIET_DAYS_AT_AN_END, quietDaysOf(view, account, periods));
    const rowDays = new Set(rowsOn(view, account).map(({ date }) => date));
    // An end that is no row's day was stated by the bank.
    const beyond = (end: IsoDate) => (rowDays.has(end) ? quiet : QUIET_DAYS_AT_AN_END);
    return mergePeriods(periods, quiet).map(({ from, to }) => ({
      from: addDays(from, -beyond(from)),
      to: addDays(to, beyond(to)),
    }));
  }),
);

/** Whether an account was in use at some time in a period, as far as is known. Cash is, from its first entry. */
export function isOpenIn(view: HouseholdView, account: Account, period: Period): boolean {
  const coverage = coverageOf(view).get(account);
  const since = account.type === "cash" ? coverage?.first : coverage?.openedOn;
  return (since ?? period.to) <= period.to && (account.closedOn ?? period.from) >= period.from;
}

/** An account is plainly new if it starts from nothing, after the others, and no earlier transfer leads to it. */
function openingOf(view: HouseholdView, account: Account, own: readonly Transaction[], first: Period | undefined) {
  const stated = view.ledger.balances.find(({ accountId }) => accountId === account.id);
  if (!first || !stated || own.length === 0 || stated.date > addDays(first.to, QUIET_DAYS_BETWEEN_FILES)) return null;
  const earlier = within(view.transactions, { to: addDays(first.from, -QUIET_DAYS_BETWEEN_FILES) });
  if (earlier.length === 0) return null;
  const booked = sumBy(within(own, { to: stated.date }), (row) => (row.pending ? 0 : row.amountMinor));
  const isNew = booked === stated.amountMinor && !earlier.some(({ otherAccount }) => otherAccount === account);
  return isNew ? first.from : null;
}

function gapsBetween(periods: Period[]): Period[] {
  return periods
    .slice(1)
    .map((next, index) => ({ from: addDays((periods[index] as Period).to, 1), to: addDays(next.from, -1) }));
}
