import { compareText } from "../../base/collections/group.ts";
import type { ImportDetails } from "../../home/database/ledger-tables.ts";
import { compareAge, type ImportRecord } from "./import-record.ts";
import type { Account, Balance } from "./ledger.ts";

/** One balance for each account and day, oldest first: the user's if they typed one, else the newest export's. */
export function statedBalances(
  records: readonly ImportRecord[],
  typed: readonly Balance[],
  accountList: readonly Account[],
): Balance[] {
  const byId = new Map(accountList.map((account) => [account.id, account]));
  const stated = [...records.toSorted(compareAge), ...typed.map((balance) => ({ ...balance, details: { balance } }))];
  const all = stated.flatMap(({ accountId, details }) => {
    const balance = balanceIn(details, byId.get(accountId));
    return balance ? { accountId, ...balance } : [];
  });
  const byDay = new Map(all.map((balance) => [`${balance.accountId} ${balance.date}`, balance]));
  return [...byDay.values()].sort((a, b) => compareText(a.date, b.date) || a.accountId - b.accountId);
}

/** A stated balance with a debt negative. Lenders print it as positive, and a card is in credit only if that is shown. */
export function balanceIn(
  { balance, balanceIsUnsigned }: Pick<ImportDetails, "balance" | "balanceIsUnsigned">,
  account: Pick<Account, "type"> | undefined,
): ImportDetails["balance"] {
  const isDebt = account?.type === "loan" || (account?.type === "credit" && balanceIsUnsigned);
  return balance && isDebt ? { ...balance, amountMinor: 0 - Math.abs(balance.amountMinor) } : balance;
}
