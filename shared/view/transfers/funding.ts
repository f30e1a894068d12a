import { daysBetween } from "../../base/dates/dates.ts";
import type { Books } from "./books.ts";
import { amountFinder } from "./equal-amounts.ts";
import type { Moves } from "./leg.ts";
import { type Leg, type Pair, signOfTrade } from "./leg.ts";
import { recurrences } from "./routes.ts";
import { fundsPurchase, isWallet } from "./wallets.ts";

const DAYS_TO_COLLECT = 7;

/**
 * The bank's debits that pay for a wallet's purchases. Both files show money out, and the wallet's row is the spending,
 * since it has the real merchant. `free` are the rows with no other leg, oldest first.
 */
export function findFunding<Row extends Leg>(free: readonly Row[], isLinked: (row: Row) => boolean, books: Books<Row>) {
  const { wordings, ledger } = books;
  const wallets = ledger.accounts.filter(isWallet);
  if (wallets.length === 0) return [];
  const inWallets = wallets.flatMap((wallet) => wordings.rowsOn(wallet));
  const drawn = inWallets.filter((row) => isLinked(row) && fundsPurchase(row, wordings));
  const paidAlready = new Set(drawn.map(({ accountId, date, amountMinor }) => `${accountId} ${date} ${-amountMinor}`));
  const purchases = inWallets.filter(
    (row) =>
      row.amountMinor < 0 && !isLinked(row) && !paidAlready.has(`${row.accountId} ${row.date} ${row.amountMinor}`),
  );

  const debitsOf = amountFinder(free.filter(mayFund), 1, DAYS_TO_COLLECT);
  // The purchase stands where a transfer has its credit: it is what the bank's money arrives at.
  const pairs = purchases.flatMap((credit) => debitsOf(credit.amountMinor, credit).map((debit) => ({ debit, credit })));
  const usual = new Set([...recurrences(pairs, wordings).keys()].map(({ debit }) => wordings.of(debit)));
  const isFunding = (pair: Pair<Row>) =>
    ["number", "last_digits", "name", "bank"].includes(books.mentionOf(pair.debit, pair.credit.account) ?? "") ||
    (usual.has(wordings.of(pair.debit)) &&
      (!signOfTrade(pair.debit) || wordings.namesMerchantOf(pair.debit, pair.credit)));
  return oneToOne(pairs.filter(isFunding));
}

function mayFund({ amountMinor, account, operation }: Leg): boolean {
  return amountMinor < 0 && !isWallet(account) && operation !== "atm" && operation !== "cheque";
}

function oneToOne<Row extends Leg>(pairs: Pair<Row>[]): Moves<Row> {
  const taken = new Set<Row>();
  const isEarly = ({ debit, credit }: Pair) => Number(daysBetween(credit.date, debit.date) < 0);
  return pairs
    .sort((a, b) => isEarly(a) - isEarly(b))
    .flatMap(({ debit, credit: purchase }): Moves<Row> => {
      if (taken.has(debit) || taken.has(purchase)) return [];
      taken.add(debit).add(purchase);
      return [[debit, { evidence: "funding", account: purchase.account, related: purchase }]];
    });
}
