import type { AccountKind, Statement } from "../../base/money/statement.ts";
import { fold, oneLine, shorten } from "../../base/text/words.ts";
import { LONGEST_NAME } from "../store/accounts.ts";
import { endOf } from "./account-numbers.ts";
import { readFileName } from "./file-name.ts";

const TYPE_NAMES: Record<AccountKind, string> = {
  checking: "Checking",
  savings: "Savings",
  credit: "Card",
  loan: "Loan",
  cash: "Cash",
  wallet: "Wallet",
  investment: "Investments",
};

/** A name for a new account that its holder will know: the bank, what the account is, and its last digits. */
export function suggestName({ account }: Pick<Statement, "account">, fileName: string, type: AccountKind): string {
  const telling = readFileName(fileName)
    .telling.slice(0, 3)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    // "PerformanceSavings" is two words, and "PayPal" is one.
    .map((word) => word.replace(/(?<=\p{Ll}{3})(?=\p{Lu})/gu, " "));
  const { bank = "", name = "" } = account;
  const byBank = bank && (type === "wallet" ? bank : TYPE_NAMES[type]);
  // Some banks put an apostrophe first, so that a spreadsheet keeps the cell as text.
  const what = [name.replace(/^'/, ""), byBank, telling.join(" ")].map(oneLine).find(Boolean) ?? TYPE_NAMES[type];
  const label = shorten(oneLine(fold(what).includes(fold(bank)) ? what : `${bank} ${what}`), LONGEST_NAME / 2);
  const ending = endOf(account.number ?? account.likelyNumber ?? "");
  return /^\d{4}$/.test(ending) && !label.includes(ending) ? `${label} ${ending}` : label;
}

/** A suffix that tells a statement's account from its namesakes: its last digits, else its label, else its currency. */
export function detailOf({ account, currency }: Statement, others: readonly Statement[] = []): string {
  const sharesNumber = others.some((other) => other.account !== account && other.account.number === account.number);
  if (account.number && !sharesNumber) return endOf(account.number);
  const sharesName = others.some((other) => other.account !== account && other.account.name === account.name);
  return account.name && !sharesName ? shorten(account.name, LONGEST_NAME / 4) : currency;
}
