import { compareText, groupBy } from "../../base/collections/group.ts";
import { memoize, oncePer } from "../../base/collections/memoize.ts";
import { addDays } from "../../base/dates/dates.ts";
import { within } from "../../base/dates/periods.ts";
import { wordsOf } from "../../base/text/words.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { Leg } from "./leg.ts";
import { partBySender } from "./senders.ts";

/** The rows of one account, all in or all out, that are worded alike. Oldest first. */
export interface Wording<Row extends Leg = Leg> {
  id: number;
  rows: Row[];
}

/** Compares rows by their words, without knowing what any word means. */
export interface Wordings<Row extends Leg = Leg> {
  of(row: Row): Wording<Row>;
  /** An account's rows, oldest first. */
  rowsOn(account: Account): readonly Row[];
  /** Whether a row's text has a word that sets another's merchant apart: not the town or prefix of most rows there. */
  namesMerchantOf(row: Row, other: Row): boolean;
  /** The earlier debit on the same account that a credit seems to pay back. */
  refundedBy(credit: Row): Row | undefined;
}

const DAYS_TO_RETURN = 120;
// A word is no longer telling once this many merchants, and this share of them, have it.
const COMMON = { merchants: 4, share: 0.1 };

/** The wordings of some rows, given oldest first. An account's are worked out when they are first asked for. */
export function createWordings<Row extends Leg>(rows: readonly Row[]): Wordings<Row> {
  const byAccount = groupBy(rows, ({ account }) => account);
  const rowsOn = (account: Account) => byAccount.get(account) ?? [];
  const merchantsOn = oncePer((account: Account) => groupBy(rowsOn(account), ({ merchant }) => merchant.key));
  const merchantsByWord = oncePer((account: Account) => indexByWord(merchantsOn(account).keys()));

  let count = 0;
  const wordingsOn = oncePer((account: Account) => {
    const merchants = merchantsOn(account);
    const nameOf = recurringWordsIn(merchants, merchantsByWord(account));
    const keysNamed = groupBy(merchants.keys(), nameOf);
    const groupsOf = memoize((name: string) => {
      const alike = (keysNamed.get(name) ?? []).flatMap((key) => merchants.get(key) ?? []);
      alike.sort((a, b) => compareText(a.date, b.date));
      return new Map([...groupBy(alike, sortOf)].map(([sort, own]) => [sort, wordingFinder(own, () => count++)]));
    });
    return (row: Row) => groupsOf(nameOf(row.merchant.key)).get(sortOf(row))?.(row) as Wording<Row>;
  });

  const tellingOn = oncePer((account: Account) => {
    const most = Math.max(COMMON.merchants, COMMON.share * merchantsOn(account).size);
    const isTelling = (word: string) => word.length > 2 && (merchantsByWord(account).get(word)?.length ?? 0) < most;
    return memoize((key: string) => key.split(" ").filter(isTelling));
  });
  const tellingWords = ({ account, merchant }: Row) => tellingOn(account)(merchant.key);

  const namesMerchantOf = ({ description }: Row, other: Row) => {
    const words = wordsOf(description);
    return tellingWords(other).some((word) => word.length > 3 && words.includes(word));
  };

  const amountsOn = oncePer((account: Account) => groupBy(rowsOn(account), ({ amountMinor }) => amountMinor));
  const refundedBy = (credit: Row) => {
    const { account, merchant, amountMinor, date } = credit;
    const [first] = tellingWords(credit);
    const alike = (merchantsByWord(account).get(first ?? "") ?? []).filter(
      (key) => tellingOn(account)(key)[0] === first,
    );
    const before = { from: addDays(date, -DAYS_TO_RETURN), to: date };
    const debits = [...new Set([merchant.key, ...alike])]
      .flatMap((key) => within(merchantsOn(account).get(key) ?? [], before))
      .filter((row) => -row.amountMinor >= amountMinor);
    // On a bank account, like words may be the bank's own, so only a purchase is paid back in part.
    const isBought = ({ operation }: Row) =>
      account.type === "credit" || account.type === "wallet" || operation === "purchase";
    const isNamed = (row: Row) => isBought(row) && namesMerchantOf(credit, row);
    return (
      debits.findLast((row) => -row.amountMinor === amountMinor) ??
      debits.findLast(isBought) ??
      within(amountsOn(account).get(-amountMinor) ?? [], before).findLast(isNamed)
    );
  };

  return {
    rowsOn,
    namesMerchantOf,
    refundedBy: oncePer(refundedBy),
    of: (row) => wordingsOn(row.account)(row),
  };
}

function wordingFinder<Row extends Leg>(rows: Row[], nextId: () => number): (row: Row) => Wording<Row> | undefined {
  const [{ merchant, operation, account }] = rows as [Row];
  const mayBeSeveral = merchant.kind === "unknown" && operation !== "purchase" && account.type !== "credit";
  const wordings = (mayBeSeveral ? partBySender(rows) : [rows]).map((own) => ({ id: nextId(), rows: own }));
  if (wordings.length === 1) return () => wordings[0];
  const byRow = new Map(wordings.flatMap((wording) => wording.rows.map((row) => [row, wording])));
  return (row) => byRow.get(row);
}

function indexByWord(keys: Iterable<string>): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const key of keys) {
    for (const word of new Set(key.split(" "))) index.get(word)?.push(key) ?? index.set(word, [key]);
  }
  return index;
}

// A reference or a month's name may be left in a merchant's key. No other row has it, so it is dropped.
function recurringWordsIn(merchants: Map<string, Leg[]>, keysWith: Map<string, string[]>): (key: string) => string {
  return memoize((key: string) => {
    if ((merchants.get(key)?.length ?? 0) > 1) return key;
    const words = key.split(" ");
    const kept = words.filter((word) => (keysWith.get(word)?.length ?? 0) > 1);
    return 2 * kept.length > words.length ? kept.join(" ") : key;
  });
}

// One bank's name can stand on a transfer to savings and on a card's bill.
function sortOf({ amountMinor, operation }: Leg): "in" | "out" | "bill" {
  if (amountMinor > 0) return "in";
  return operation === "card_payment" ? "bill" : "out";
}
