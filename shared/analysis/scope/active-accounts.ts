import { oncePer } from "../../base/collections/memoize.ts";
import type { Account } from "../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../view/household/view.ts";

/** Those of some accounts that ever had income or spending. A missing statement of any other changes neither figure. */
export function activeAmong(view: HouseholdView, accounts: Account[]): Account[] {
  return accounts.filter((account) => activeAccounts(view).has(account));
}

const activeAccounts = oncePer(({ accounts, entries }: HouseholdView) => {
  const active = new Set<Account>();
  for (const { flow, transaction } of entries) {
    if (flow === "spending" || flow === "income") active.add(transaction.account);
    if (active.size === accounts.length) break;
  }
  return active;
});
