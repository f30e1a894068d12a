import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { addDays, daysBetween, type IsoDate } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import { isSpendable } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { pendingRows } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { recurringOf } from "../recurring/recurring.ts";
import type { Series } from "../recurring/series.ts";
import { type Loan, loansOf } from "../wealth/loans/loan.ts";
import { type Card, cardsAmong } from "./cards/cards.ts";
import { type Everyday, everydayOf } from "./everyday.ts";
import { bookedOn, type History, historyOf } from "./history.ts";
import { type UnseenLoan, unseenLoansOf } from "./instalments.ts";
import { LONGEST_BRIDGE, type Opening, openingOf } from "./opening.ts";
import { payCycleOf } from "./payday.ts";
import { isPassedThrough } from "./tallies.ts";

/** One account as a projection needs it: its opening balance, its past and its everyday spending. */
export interface AccountBasis extends Opening {
  history: History;
  everyday: Everyday;
}

/** The inputs of a projection, read from the view once. */
export interface Basis {
  today: IsoDate;
  country: string | null;
  accounts: Map<Account, AccountBasis>;
  /** The open accounts that are left out because their last news is too old. */
  tooOld: Account[];
  cards: Card[];
  loans: Loan[];
  unseenLoans: UnseenLoan[];
  /** The series that go on, without the payments of `cards`, which their statements replace. */
  series: Series[];
  /** The rows that no opening balance holds: pending, or dated after today. */
  unbooked: Transaction[];
}

/** Reads a household's balances, cards, series and habits. */
export const basisOf = oncePer((view: HouseholdView): Basis => {
  const { today } = view;
  const all = view.accounts
    .filter(({ type, closedOn }) => type !== "loan" && (closedOn === null || closedOn > today))
    .filter((account) => !isPassedThrough(account) || !view.accounts.some(isSpendable))
    .map((account) => openingOf(view, account, bookedOn(view, account)))
    .filter(({ account, balanceMinor }) => account.type !== "cash" || balanceMinor !== null);
  const isTooOld = ({ account, start }: Opening) =>
    (account.type === "checking" || account.type === "credit") && daysBetween(start, today) > LONGEST_BRIDGE;
  const openings = all.filter((opening) => !isTooOld(opening));

  const credit = openings.map(({ account }) => account).filter(({ type }) => type === "credit");
  const cards = cardsAmong(view, credit);
  const cardPayments = new Set(
    cards.flatMap(({ payments }) => payments.flatMap(({ debit, credit }) => [debit, credit])),
  );
  const unseenLoans = unseenLoansOf(view, openings);
  const planned = new Set([
    ...recurringOf(view).flatMap(({ payments }) => payments),
    ...unseenLoans.flatMap(({ paid }) => paid),
    ...[...cardPayments].filter((row) => row !== null),
  ]);
  const scheduled = groupBy(planned, ({ account }) => account);
  const paydays = payCycleOf(view);
  const accounts = new Map(
    openings.map((opening) => {
      const history = historyOf(view, opening, scheduled.get(opening.account) ?? []);
      return [opening.account, { ...opening, history, everyday: everydayOf(history, paydays) }];
    }),
  );
  const goesOn = ({ nextDate, account, currency, payments }: Series) =>
    nextDate !== null &&
    accounts.has(account) &&
    currency === account.currency &&
    !cardPayments.has(payments.at(-1) ?? null);
  // What is owed on a card is already net of a payment that is pending there.
  const isToCome = (row: Transaction) =>
    row.currency === row.account.currency && !(row.account.type === "credit" && cardPayments.has(row));
  const later = within(view.transactions, { from: addDays(today, 1) });
  return {
    today,
    country: view.settings.country,
    accounts,
    tooOld: all.filter(isTooOld).map(({ account }) => account),
    cards,
    loans: loansOf(view),
    unseenLoans,
    series: recurringOf(view).filter(goesOn),
    unbooked: [...within(pendingRows(view), { to: today }), ...later].filter(isToCome),
  };
});
