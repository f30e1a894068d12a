import { userError } from "../../base/errors/user-error.ts";
import { fold, oneLine } from "../../base/text/words.ts";
import type { Account } from "./ledger.ts";

/** The account with a name, whatever its case and accents. */
export function accountNamed<Known extends Account>(accounts: readonly Known[], name: string): Known | undefined {
  const wanted = fold(oneLine(name));
  return accounts.find((account) => fold(account.name) === wanted);
}

/** The account with a name, or an error that lists the ones there are. */
export function requireAccount(accounts: readonly Account[], name: string): Account {
  const account = accountNamed(accounts, name);
  if (account) return account;
  const known = accounts.map((candidate) => `"${candidate.name}"`).join(", ");
  throw userError(known ? "unknown_account.named" : "unknown_account.none_yet", { text: name, known });
}

/** Whether an account's balance is a debt rather than cash. */
export function isDebt(account: Account): boolean {
  return account.type === "credit" || account.type === "loan";
}

/** What an account is for: what the user said, else what its type suggests. */
export function purposeOf(account: Account): NonNullable<Account["purpose"]> {
  if (account.purpose) return account.purpose;
  if (account.type === "credit") return "cards";
  return account.type === "savings" || account.type === "investment" ? "savings" : "main";
}

/** Whether an account holds money for everyday use: what the user said, else whether it is a main checking account. */
export function isSpendable(account: Account): boolean {
  if (isDebt(account)) return false;
  return account.spendable ?? (account.type === "checking" && purposeOf(account) === "main");
}

/** The most characters in an account's name. */
export const LONGEST_NAME = 80;

/** A name for an account, tidied, or an error if it cannot be one. */
export function checkName(text: string): string {
  const name = oneLine(text);
  if (name !== "" && name.length <= LONGEST_NAME) return name;
  throw userError("bad_account_name.length", { most: LONGEST_NAME });
}

/** The name if it is free, else the name with `detail`, else with a number as well. */
export function freeName(taken: readonly string[], name: string, detail = ""): string {
  const used = new Set(taken.map(fold));
  const longer = oneLine(`${name} ${detail}`);
  let free = used.has(fold(name)) ? longer : name;
  for (let count = 2; used.has(fold(free)); count++) free = `${longer} ${count}`;
  return free;
}
