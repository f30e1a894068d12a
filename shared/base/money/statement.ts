import type { IsoDate } from "../dates/dates.ts";
import type { Period } from "../dates/periods.ts";
import type { Minor } from "./amount.ts";
import type { Currency } from "./currency.ts";

/** One transaction as the bank wrote it. */
export interface StatementRow {
  /** Where it stands in the file, from 1. */
  line: number;
  /** The booking date. */
  date: IsoDate;
  /** The purchase or value date, when the file has one. It helps to recognise the row in another export. */
  otherDate?: IsoDate;
  amountMinor: Minor;
  currency: Currency;
  /** All of the bank's descriptive text, the counterparty's name included, on one line. */
  description: string;
  pending: boolean;
  /** The other party's name, when it has a field of its own. */
  counterparty?: string;
  /** The other account's number, or how a payment app names it: "Harbor Bank *3318". */
  counterpartyAccount?: string;
  /** The bank's id for the row. Banks repeat and change these, so it is a hint and not a key. */
  reference?: string;
  /** The four-digit merchant category code. */
  mcc?: string;
  bankCategory?: string;
  /** The bank's word or code for the operation, such as `ATM` or `Lastschrift`. */
  bankType?: string;
  /** Who spent, as the bank writes it: a card member's name, or a card's number. */
  spender?: string;
  /** The ISIN or symbol of what the row buys or sells. A dividend has none. */
  security?: string;
}

/** What a file says of the account that it comes from. */
export interface StatementAccount {
  /** The IBAN or the bank's own number, without spaces. */
  number?: string;
  /** Digits from the file's name or its card column. They may be the account's, so they never rule one out. */
  likelyNumber?: string;
  name?: string;
  bank?: string;
  holder?: string;
  type?: AccountKind;
}

/** A `wallet` is a payment app's balance; `cash` is notes and coins. */
export type AccountKind = "checking" | "savings" | "credit" | "loan" | "cash" | "wallet" | "investment";

/** The weight of evidence for each kind of account. Zero is none; 1 is a hint, and 4 is seldom wrong. */
export type KindWeights = Partial<Record<AccountKind, number>>;

/** All that one file holds about one account. */
export interface Statement {
  account: StatementAccount;
  currency: Currency;
  /** True when the file names no currency, and the one in the options was taken. */
  currencyAssumed: boolean;
  /** How its amounts are written, where the bank has the choice. It hints at a currency that the file does not name. */
  decimal?: ReadChoices["decimal"];
  /** Oldest first. */
  rows: StatementRow[];
  /** The sign that the file gave to money going out; negative if left out. The rows are turned round already. */
  spendingSign?: ReadChoices["spendingSign"];
  /** What a table's columns and balances say of the account's kind. */
  kindWeights?: KindWeights;
  /** True for a month that was read as a bank account's, but would fit a loan with its signs turned round. */
  mayBeLoan?: boolean;
  /** A table's headers, folded and joined by `|`. Exports of one account mostly share them. */
  layout?: string;
  /** The transactions that the bank replaces or deletes, which other exports may hold. */
  withdrawn?: Withdrawal[];
  /** The days covered, when the file states them. */
  period?: Period;
  /** The latest balance that the file states. What is owed is negative. */
  balance?: { date: IsoDate; amountMinor: Minor };
  /** True when nothing in the file shows whether that balance is held or owed. */
  balanceIsUnsigned?: boolean;
}

/** Names a transaction that the bank took back: the one with this reference, at most `days` from `date`. */
export interface Withdrawal {
  reference: string;
  date: IsoDate;
  days: number;
  /** The reference of the row that takes its place. */
  replacedBy?: string;
}

/** What the ledger keeps of a file besides its statements: the rows that were left out and the warnings, in words. */
export interface StatementFile {
  skipped: { line: number; reason: string; unreadable?: true }[];
  warnings: string[];
}

/** The user's answers to what a file alone may leave open. They are remembered for the account. */
export interface ReadChoices {
  dateOrder?: "dmy" | "mdy" | "ymd";
  decimal?: "point" | "comma";
  /** The sign that the file gives to money going out. */
  spendingSign?: "negative" | "positive";
  /** A name that iconv-lite knows, such as `windows-1251`. */
  encoding?: string;
}

export interface ReadOptions extends ReadChoices {
  /** For messages only: a format is known by its content. */
  fileName: string;
  /** The currency to take if the file names none. */
  currency: Currency;
  accountType?: AccountKind;
  /** Leaves out the transactions that cannot be read, which otherwise stop the reading. */
  skipUnreadable?: boolean;
  today: IsoDate;
  /** The household's, in which a Unix time falls on its day. */
  timeZone: string;
}
