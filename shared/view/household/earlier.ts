import { groupBy } from "../../base/collections/group.ts";
import { memoize, oncePer } from "../../base/collections/memoize.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { HouseholdView } from "./view.ts";

/** The household at the end of an earlier day. It reuses the `present` view's work of grouping and filtering rows. */
interface EarlierView extends HouseholdView {
  present: HouseholdView;
}

/** The view with only the rows that were booked by the end of an earlier day, and with the stored facts of that day. */
export function earlierView(view: HouseholdView, today: IsoDate, ledger: HouseholdView["ledger"]): HouseholdView {
  const earlier: EarlierView = { ...view, present: presentOf(view), today, ledger, entries: [] };
  earlier.transactions = knownIn(earlier, view.transactions);
  return earlier;
}

/** The present view behind an earlier one, else the view itself. Filter the rows read from it with `knownIn`. */
export function presentOf(view: HouseholdView | EarlierView): HouseholdView {
  return "present" in view ? view.present : view;
}

/** Keeps those of the present view's `rows` that a view, which may be an earlier one, knows of. They are oldest first. */
export function knownIn(view: HouseholdView, rows: readonly Transaction[]): Transaction[] {
  const present = presentOf(view);
  if (view === present) return rows as Transaction[];
  const past = within(rows, { to: view.today });
  const [oldest] = pendingRows(present);
  return oldest && oldest.date <= view.today ? past.filter(({ pending }) => !pending) : past;
}

/** Gives the rows of a view that pass a test. The ledger is read once for a view and all its earlier ones. */
export function rowsWhere(test: (row: Transaction) => boolean): (view: HouseholdView) => readonly Transaction[] {
  const passing = oncePer((present: HouseholdView) => present.transactions.filter(test));
  return (view) => knownIn(view, passing(presentOf(view)));
}

/** The rows that the bank shows but has not booked yet. */
export const pendingRows = rowsWhere(({ pending }) => pending);

/** One account's rows, oldest first, pending ones included. */
export function rowsOn(view: HouseholdView, account: Account): readonly Transaction[] {
  return knownByAccount(view)(account);
}

const byAccount = oncePer((present: HouseholdView) => groupBy(present.transactions, ({ account }) => account));

const knownByAccount = oncePer((view: HouseholdView) =>
  memoize((account: Account) => knownIn(view, byAccount(presentOf(view)).get(account) ?? [])),
);
