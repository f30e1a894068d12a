import { addDays, type IsoDate } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Minor } from "../../base/money/amount.ts";
import type { Liability } from "../../home/memory/schemas/liability.ts";
import { accountNamed, isSpendable } from "../../ledger/store/accounts.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import { rowsOn } from "../../view/household/earlier.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { recurringOf } from "../recurring/recurring.ts";
import type { Series } from "../recurring/series.ts";
import { lastDueDate } from "../wealth/loans/due-dates.ts";
import { type Loan, loansOf } from "../wealth/loans/loan.ts";
import { instalmentsOf } from "../wealth/loans/schedule.ts";
import type { Opening } from "./opening.ts";

/** A loan on file whose payments no series explains: it is new, or was seen too few times. */
export interface UnseenLoan {
  liability: Liability;
  account: Account;
  /** Those still to be paid, as positive amounts. */
  instalments: { date: IsoDate; payment: Minor }[];
  /** The rows that paid its latest instalments. */
  paid: Transaction[];
}

// A debit is an instalment's when it is this near in days and in size.
const NEAR = { days: 5, share: 0.02 };
const LOOK = { back: 100, ahead: 400 };

/** The loans on file that no series explains, on the account that pays each. */
export function unseenLoansOf(view: HouseholdView, openings: Opening[]): UnseenLoan[] {
  const series = recurringOf(view);
  return loansOf(view).flatMap(({ liability }) => {
    const opening = payerOf(view, liability, openings);
    if (!opening || series.some((each) => each.liability?.id === liability.id)) return [];
    const { account, knownUntil } = opening;
    const period = { from: addDays(knownUntil, -LOOK.back), to: addDays(view.today, LOOK.ahead) };
    const due = instalmentsOf(liability, account.currency, period);
    const next = due.find(({ date }) => date >= knownUntil);
    const isUnnamed = ({ nextDate, cadence, liability: other, expectedMinor, kind }: Series) =>
      nextDate && cadence === "monthly" && !other && kind !== "transfer" && isLike(expectedMinor, next?.payment ?? 0);
    if (series.some(isUnnamed)) return [];

    const debits = due.map(({ date, payment }) =>
      within(rowsOn(view, account), { from: addDays(date, -NEAR.days), to: addDays(date, NEAR.days) }).find(
        ({ amountMinor, currency }) => currency === account.currency && isLike(amountMinor, payment),
      ),
    );
    const instalments = due.filter(({ date }, index) => (date > knownUntil || date === view.today) && !debits[index]);
    return { liability, account, instalments, paid: debits.filter((row) => row !== undefined) };
  });
}

/** The last day on which a series can be paid, if it pays a loan whose end is known. */
export function lastDayOf({ liability }: Series, loans: Loan[]): IsoDate | null {
  const loan = loans.find(({ id }) => id === liability?.id);
  if (!loan) return null;
  const last = loan.schedule?.rows.at(-1)?.date ?? lastDueDate(loan.liability);
  return last && addDays(last, NEAR.days);
}

function payerOf(view: HouseholdView, { debited_account, debited_from, currency }: Liability, openings: Opening[]) {
  const able = openings.filter(({ account }) => account.currency === (currency ?? view.settings.currency));
  if (debited_account) return able.find(({ account }) => account === accountNamed(view.accounts, debited_account));
  // `debited_from` describes an account that is not imported.
  return debited_from ? undefined : able.find(({ account }) => isSpendable(account));
}

function isLike(debit: Minor, payment: Minor): boolean {
  return Math.abs(debit + payment) <= NEAR.share * payment;
}
