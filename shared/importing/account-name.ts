import { LONGEST_NAME } from "../ledger/accounts.ts";
import type { AccountKind, Statement } from "../statements/statement.ts";
import { fold, oneLine, shorten } from "../text/words.ts";
import { endOf } from "./account-numbers.ts";

const TYPE_NAMES: Record<AccountKind, string> = {
  checking: "Checking",
  savings: "Savings",
  credit: "Card",
  loan: "Loan",
  cash: "Cash",
  wallet: "Wallet",
  investment: "Investments",
};

// What banks and browsers call a download says nothing of the account.
const FILE_WORDS = new Set(
  `account activity bank copy csv data download export file history ofx qif camt statement statements stmt transaction
transactions from january february march april may june july august september october november december jan feb mar apr
jun jul aug sep oct nov dec releve operations movimenti estratto lista umsatze umsaetze kontoauszug movimientos`.split(
    /\s+/,
  ),
);

/** A name for a new account: the file's own for it, else its bank and type, else the telling words of the file's name. */
export function suggestName({ account }: Statement, fileName: string, type: AccountKind = "checking"): string {
  const words = fileName.replace(/\.\w+$/, "").match(/\p{L}{3,}/gu) ?? [];
  const telling = words
    .filter((word) => !FILE_WORDS.has(fold(word)))
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const byType = account.bank || account.type ? `${account.bank ?? ""} ${TYPE_NAMES[type]}` : "";
  const name = [account.name ?? "", byType, telling.slice(0, 3).join(" ")].map(oneLine).find(Boolean);
  return shorten(name ?? TYPE_NAMES[type], LONGEST_NAME / 2);
}

/** What tells a statement's account from others of the same name. */
export function detailOf({ account, currency }: Statement, others: readonly Statement[] = []): string {
  const sharesNumber = others.some((other) => other.account !== account && other.account.number === account.number);
  if (account.number && !sharesNumber) return endOf(account.number);
  const sharesName = others.some((other) => other.account !== account && other.account.name === account.name);
  return account.name && !sharesName ? shorten(account.name, LONGEST_NAME / 4) : currency;
}
