import { isExpense, REFUND, REVERSED } from "../../base/categories/tree.ts";
import { groupBy } from "../../base/collections/group.ts";
import { memoize, oncePer } from "../../base/collections/memoize.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** The rows that go to one payee, or come from one payer, oldest first. */
export interface Party {
  rows: Transaction[];
  byAccount: Transaction[][];
  /** The day on which its booked rows changed account for the second time. */
  movedAgainOn: IsoDate | null;
}

/** The parties with more than one row that may recur. */
export const partiesOf = oncePer(({ transactions }: HouseholdView): Party[] =>
  [...groupBy(transactions.filter(mayRecur), partyKeys()).values()]
    .filter((rows) => rows.length > 1)
    .map((rows) => {
      if (rows.every(({ account }) => account === rows[0]?.account))
        return { rows, byAccount: [rows], movedAgainOn: null };
      return {
        rows,
        byAccount: [...groupBy(rows, ({ account }) => account).values()],
        movedAgainOn: secondMoveIn(rows),
      };
    }),
);

/** The key that groups rows by payee or payer: the direction, the currency, and the merchant or the other account. */
export function partyOf({ amountMinor, currency, merchant, otherAccount, account, description }: Transaction): string {
  const side = `${Math.sign(amountMinor)} ${currency}`;
  if (otherAccount) return `${side} from ${account.id} to ${otherAccount.id}`;
  // With no name to go by, only the rest of the wording holds rows together.
  if (merchant.unnamed)
    return `${side} on ${account.id} ${description.split(/\s+/).filter((word) => !/\d/.test(word))}`;
  return `${side} ${merchant.key}`;
}

// `partyOf`, cached for payments to merchants: building the key anew for each row costs more than all the grouping.
function partyKeys(): (row: Transaction) => string {
  const keysIn = memoize((_currency: string) => new Map<string, string>());
  return (row) => {
    if (row.amountMinor > 0 || row.otherAccount || row.merchant.unnamed) return partyOf(row);
    const keys = keysIn(row.currency);
    return keys.get(row.merchant.key) ?? (keys.set(row.merchant.key, partyOf(row)).get(row.merchant.key) as string);
  };
}

function secondMoveIn(rows: Transaction[]): IsoDate | null {
  const visited: Transaction["account"][] = [];
  for (const { account, date, pending } of rows) {
    if (!pending && account !== visited.at(-1) && visited.push(account) === 3) return date;
  }
  return null;
}

function mayRecur({ amountMinor, category, operation }: Transaction): boolean {
  if (category === REVERSED) return false;
  if (amountMinor <= 0) return amountMinor < 0;
  return operation !== "refund" && category !== REFUND && !(category && isExpense(category));
}
