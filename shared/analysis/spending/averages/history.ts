import { groupBy } from "../../../base/collections/group.ts";
import { memoize, memoizeUpTo, oncePer } from "../../../base/collections/memoize.ts";
import { addMonths, clampedDay, type IsoMonth, monthOf } from "../../../base/dates/dates.ts";
import { periodOfMonth } from "../../../base/dates/periods.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import { isConverted } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { activeAmong } from "../../scope/active-accounts.ts";
import { accountsMissing, isOpenIn } from "../../scope/coverage.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { accountsIn, entriesIn, isBooked, type Scope } from "../../scope/scope.ts";
import { type Sheet, sheetOf } from "./sheet.ts";

/** A scope's past in one currency, month by month. Each month is read when it is first asked for. */
export interface History {
  view: HouseholdView;
  currency: Currency;
  /** The scope's accounts that have income or spending. */
  accounts: Account[];
  /** From the ledger's first month to this one. */
  months: IsoMonth[];
  sheet(month: IsoMonth): Sheet;
  /** Whether a month is over and known for some accounts, by default all. One of them must have been open. */
  covers(month: IsoMonth, accounts?: readonly Account[]): boolean;
  /** The same past with every month cut after a day, to compare with a month that is not over. */
  upToDay(day: number): History;
}

/** A scope's history in each of its currencies, because they never add up. The household's leads if it is there. */
export function historiesOf(view: HouseholdView, scope: Scope = {}): [History, ...History[]] {
  const isWhole = scope.member === undefined && accountsIn(view, scope).length === view.accounts.length;
  const { account, owner, purpose, member } = scope;
  return isWhole
    ? householdHistories(view)
    : scopedHistories(view)(JSON.stringify({ account, owner, purpose, member }));
}

/** Whether an exchange rate lies behind any amount of a sheet. */
export const restsOnRates = oncePer((sheet: Sheet) => sheet.entries.some(isConverted));

/** Whether anything is known of a month: it is covered, or at least has entries. Otherwise it is a gap, not a zero. */
export function hasStatement(history: History, month: IsoMonth): boolean {
  return history.covers(month) || history.sheet(month).entries.length > 0;
}

const householdHistories = oncePer((view: HouseholdView) => buildHistories(view, {}));

const MOST_SCOPES = 8;
const scopedHistories = oncePer((view: HouseholdView) =>
  memoizeUpTo(MOST_SCOPES, (scope: string) => buildHistories(view, JSON.parse(scope))),
);

function buildHistories(view: HouseholdView, scope: Scope): [History, ...History[]] {
  const home = currencyOfItem(view);
  const held = new Set(accountsIn(view, scope).flatMap((account) => currenciesOf(view).get(account) ?? []));
  const [main = home, ...others] = [...held].sort((a, b) => Number(b === home) - Number(a === home));
  return [historyIn(view, scope, main), ...others.map((currency) => historyIn(view, scope, currency))];
}

function historyIn(view: HouseholdView, scope: Scope, currency: Currency, lastDay = 31): History {
  const accounts = activeAmong(view, accountsIn(view, scope));
  const read = (month: IsoMonth) =>
    entriesIn(view, scope, { from: `${month}-01`, to: clampedDay(month, lastDay) }).filter(
      (entry) => isBooked(entry) && entry.currency === currency,
    );
  return {
    view,
    currency,
    accounts,
    months: monthsOf(view),
    sheet: memoize((month: IsoMonth) => sheetOf(month, read(month))),
    covers(month, among = accounts) {
      const { missing, open } = standingOf(view)(month);
      const isKnown = among.some((account) => open.has(account)) && !among.some((account) => missing.has(account));
      return isKnown && month < monthOf(view.today);
    },
    upToDay: memoize((day: number) => historyIn(view, scope, currency, day)),
  };
}

const standingOf = oncePer((view: HouseholdView) =>
  memoize((month: IsoMonth) => {
    const period = periodOfMonth(month);
    const open = view.accounts.filter((account) => isOpenIn(view, account, period));
    return { open: new Set(open), missing: new Set(accountsMissing(view, view.accounts, period)) };
  }),
);

const currenciesOf = oncePer((view: HouseholdView) => {
  const byAccount = [...groupBy(view.entries, ({ transaction }) => transaction.account)];
  return new Map(byAccount.map(([account, own]) => [account, [...new Set(own.map(({ currency }) => currency))]]));
});

const monthsOf = oncePer(({ entries, today }: HouseholdView) => {
  const months: IsoMonth[] = [];
  for (let month = monthOf(entries[0]?.date ?? today); month <= monthOf(today); month = addMonths(month, 1))
    months.push(month);
  return months;
});
