import { groupOf, UNCATEGORIZED } from "../../../base/categories/tree.ts";
import { isDebt } from "../../../ledger/store/accounts.ts";
import type { Account } from "../../../ledger/store/ledger.ts";
import type { Entry } from "../../../view/household/entries.ts";
import { accountText } from "./text.ts";

/** The journal's name for each of the household's accounts. */
export type AccountNames = (account: Account) => string;

/** Names the accounts. Two that read the same once cleaned stay apart: the one that was changed gets a number. */
export function nameAccounts(accounts: readonly Account[]): AccountNames {
  const isChanged = ({ name }: Account) => Number(accountText(name) !== name);
  const names = new Map<number, string>();
  const taken = new Set<string>();
  for (const account of accounts.toSorted((a, b) => isChanged(a) - isChanged(b))) {
    const plain = `${isDebt(account) ? "liabilities" : "assets"}:${accountText(account.name)}`;
    let name = plain;
    for (let copy = 2; taken.has(name); copy++) name = `${plain} ${copy}`;
    taken.add(name);
    names.set(account.id, name);
  }
  return ({ id }) => names.get(id) as string;
}

/** Where an entry's money came from or went. Only income and spending stay out of equity, as in the reports. */
export function counterAccountOf({ flow, category }: Entry): string {
  if (flow === "saving") return "equity:saved";
  if (flow === "uncategorized_in") return "equity:uncategorized";
  if (category === UNCATEGORIZED && flow === "spending") return "expenses:uncategorized";
  const group = groupOf(category);
  const leaf = accountText(category.slice(group.length + 1));
  if (flow === "transfer") return `equity:transfers:${leaf}`;
  if (flow === "income") return `income:${leaf}`;
  return group === "income" ? `expenses:${leaf}` : `expenses:${accountText(group)}:${leaf}`;
}
