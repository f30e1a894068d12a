import type { Liability } from "../../../home/memory/schemas/liability.ts";
import { accountNamed, isDebt } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { currencyOfItem } from "../../scope/manual-totals.ts";
import { likenessOf, SIGNS } from "./likeness.ts";
import { isLease } from "./schedule.ts";

export const LINK_BASES = ["declared", ...SIGNS] as const;

/** A liability's own account in the ledger. Any basis but `declared` is an inference. */
export interface Link {
  account: Account;
  basis: (typeof LINK_BASES)[number];
}

/** The account of each liability that has one: the one that its file names, else the likest that is still free. */
export function linksOf(view: HouseholdView): Map<Liability, Link> {
  const links = new Map<Liability, Link>();
  const isFree = (account: Account) => ![...links.values()].some((link) => link.account === account);
  const loans = view.memory.liabilities.filter((liability) => !isLease(liability));
  for (const liability of loans) {
    const account = liability.account ? accountNamed(view.accounts, liability.account) : undefined;
    // Naming the paying account here by mistake must not turn its cash into the loan's capital.
    if (account && isDebt(account) && isFree(account)) links.set(liability, { account, basis: "declared" });
  }
  const unlinked = loans.filter((liability) => !links.has(liability));
  const accounts = view.accounts.filter((account) => account.type === "loan" && !account.closedOn && isFree(account));
  for (const { liability, account, basis } of likelyPairs(view, unlinked, accounts)) {
    if (!links.has(liability) && isFree(account)) links.set(liability, { account, basis });
  }
  return links;
}

/** The likeliest first: by the strongest sign, then by the number of signs, then by the nearest balance. */
function likelyPairs(view: HouseholdView, loans: Liability[], accounts: Account[]) {
  return loans
    .flatMap((liability) => accounts.map((account) => ({ liability, account })))
    .filter(({ liability, account }) => account.currency === currencyOfItem(view, liability.currency))
    .flatMap((pair) => {
      const { signs, gap } = likenessOf(view, pair.liability, pair.account);
      return signs[0] ? { ...pair, basis: signs[0], count: signs.length, gap: gap ?? 1 } : [];
    })
    .sort((a, b) => SIGNS.indexOf(a.basis) - SIGNS.indexOf(b.basis) || b.count - a.count || a.gap - b.gap);
}
