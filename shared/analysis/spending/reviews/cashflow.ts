import { groupBy } from "../../../base/collections/group.ts";
import { oncePer } from "../../../base/collections/memoize.ts";
import type { IsoMonth } from "../../../base/dates/dates.ts";
import { roundHalfAway } from "../../../base/money/amount.ts";
import { purposeOf } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import { type History, hasStatement } from "../averages/history.ts";
import type { Sheet } from "../averages/sheet.ts";
import { addTallies, tallyOf } from "./tally.ts";

/** Some months one by one. Totals leave out the incomplete ones, which would understate them. */
export function summariseCashflow(history: History, asked: IsoMonth[]) {
  const complete = asked.filter((month) => history.covers(month));
  return {
    currency: history.currency,
    months: monthByMonth(history, asked),
    complete_months: complete.length === 0 ? null : totalsOf(history, complete),
  };
}

/** The tally of each month. One with no statement is left out, rather than shown as a month of zeros. */
export function monthByMonth(history: History, months: IsoMonth[]) {
  return months
    .filter((month) => hasStatement(history, month))
    .map((month) => ({ month, complete: history.covers(month), ...tallyOfSheets(history, [month]) }));
}

/** The tally of some months together. */
export function tallyOfSheets(history: History, months: IsoMonth[]) {
  return addTallies(partsOf(history, months).map(({ tally }) => tally));
}

function totalsOf(history: History, months: IsoMonth[]) {
  const totals = tallyOfSheets(history, months);
  const by = <Key>(keyOf: (account: Account) => Key) =>
    [...groupBy(partsOf(history, months), ({ account }) => keyOf(account))].map(([key, own]) => ({
      key,
      ...addTallies(own.map(({ tally }) => tally)),
    }));
  return {
    count: months.length,
    ...totals,
    average_income: roundHalfAway(totals.income / months.length),
    average_spending: roundHalfAway(totals.spending / months.length),
    by_account: by(({ name }) => name).map((line) => ({ ...line, account: line.key })),
    by_owner: by(({ owner }) => owner).map((line) => ({ ...line, owner: line.key })),
    by_purpose: by(purposeOf).map((line) => ({ ...line, purpose: line.key })),
  };
}

function partsOf(history: History, months: IsoMonth[]) {
  return months.flatMap((month) => talliesByAccount(history)(history.sheet(month)));
}

const talliesByAccount = oncePer(({ view }: History) =>
  oncePer((sheet: Sheet) =>
    [...groupBy(sheet.entries, ({ transaction }) => transaction.account)].map(([account, own]) => ({
      account,
      tally: tallyOf(view, own),
    })),
  ),
);
