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

/** How much speaks for each kind of account. Zero is no evidence; 1 is a hint, and 4 is seldom wrong. */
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
  /** A table's headers. Exports of one account mostly share them. */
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

/** A row that was left out, and why. */
export interface SkippedRow {
  line: number;
  reason: string;
  /** A transaction that could not be read, and that the user chose to do without. */
  unreadable?: true;
}

/** A bank file, read. Every row of it is either in a statement or in `skipped`. */
export interface StatementFile {
  format: string;
  /** The encoding in which its text was read. A workbook has none. */
  encoding?: string;
  statements: Statement[];
  skipped: SkippedRow[];
  /** Doubts that did not stop the reading, such as balances that do not add up. */
  warnings: string[];
  /** How the file was understood, one fact a line, for `--dry-run`. */
  reading: string[];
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

/** A file's content. */
export interface Source {
  bytes: Uint8Array;
  /** The bytes as text, in whatever encoding they turn out to have. */
  text: string;
  /** That encoding, once the text has been asked for. */
  encoding?: string;
}

/** What a reader makes of a file. */
export interface Reading extends Omit<StatementFile, "format" | "encoding"> {
  /** The transactions that it could not read. */
  unreadable: SkippedRow[];
}

/** One file format. */
export interface Format {
  name: string;
  recognises(source: Source): boolean;
  read(source: Source, options: ReadOptions): Reading | Promise<Reading>;
}
