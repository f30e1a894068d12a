import { groupBy, sumBy } from "../../../base/collections/group.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { Transaction } from "../../../view/classification/transaction.ts";
import { entriesOf } from "../../../view/household/entries.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { latestBalance } from "../../scope/balances.ts";
import { coverageOf } from "../../scope/coverage.ts";
import { type AccountNames, counterAccountOf } from "./account-names.ts";

/** One movement on one of the journal's accounts. */
export interface Posting {
  account: string;
  amountMinor: Minor;
  currency: Currency;
  /** The bank row behind it, on the two legs of a transfer. */
  leg?: Transaction;
}

/** Postings that add up to zero in each currency, and the transaction that heads them. */
export interface Booking {
  transaction: Transaction;
  postings: Posting[];
}

/** One booking for each transaction, and one for both legs of a transfer. */
export function* bookingsOf(transactions: readonly Transaction[], nameOf: AccountNames): Generator<Booking> {
  const booked = new Set<number>();
  for (const transaction of transactions) {
    if (booked.delete(transaction.id)) continue;
    const other = transaction.transferWith;
    if (other && isPlainLeg(transaction) && isPlainLeg(other)) {
      booked.add(other.id);
      yield { transaction, postings: transferPostings([transaction, other], nameOf) };
    } else {
      yield { transaction, postings: ordinaryPostings(transaction, nameOf) };
    }
  }
}

/** What each account held before its first row, so that it ends on the balance that its bank stated. */
export function openingsOf(view: HouseholdView, nameOf: AccountNames): { date: IsoDate; postings: Posting[] }[] {
  const counted = view.transactions.filter((row) => !row.pending && row.currency === row.account.currency);
  const rows = groupBy(counted, ({ account }) => account);
  return view.accounts.flatMap((account) => {
    const latest = latestBalance(view, account);
    if (!latest) return [];
    const { currency } = account;
    const amountMinor = latest.amountMinor - sumBy(rows.get(account) ?? [], (row) => row.amountMinor);
    const first = coverageOf(view).get(account)?.first ?? latest.date;
    return {
      date: [first, latest.date].sort()[0] as IsoDate,
      postings: [
        { account: nameOf(account), amountMinor, currency },
        { account: "equity:opening", amountMinor: 0 - amountMinor, currency },
      ],
    };
  });
}

/** A leg that the user split, or counts as spending or income, keeps a booking of its own. */
function isPlainLeg(leg: Transaction): boolean {
  return leg.parts === null && entriesOf([leg]).every(({ flow }) => flow === "transfer" || flow === "saving");
}

function ordinaryPostings(transaction: Transaction, nameOf: AccountNames): Posting[] {
  const { account, amountMinor, currency } = transaction;
  const others = entriesOf([transaction]).map((entry) => ({
    account: counterAccountOf(entry),
    amountMinor: 0 - entry.amountMinor,
    currency,
  }));
  return [{ account: nameOf(account), amountMinor, currency }, ...others];
}

function transferPostings(legs: Transaction[], nameOf: AccountNames): Posting[] {
  const byCurrency = groupBy(legs, ({ currency }) => currency);
  // Legs in two currencies, or that differ by a fee, cannot cancel each other: equity takes what is left.
  const account = byCurrency.size > 1 ? "equity:conversion" : "equity:transfers:difference";
  const rests = [...byCurrency]
    .map(([currency, group]) => ({ account, amountMinor: 0 - sumBy(group, (leg) => leg.amountMinor), currency }))
    .filter(({ amountMinor }) => amountMinor !== 0);
  return [
    ...legs.map((leg) => ({ account: nameOf(leg.account), amountMinor: leg.amountMinor, currency: leg.currency, leg })),
    ...rests,
  ];
}
