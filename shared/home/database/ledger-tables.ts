import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { IsoDate } from "../../base/dates/dates.ts";
import type { ReadChoices, Statement, StatementAccount, StatementFile } from "../../base/money/statement.ts";

/** One row. Each write to the ledger raises `revision`, which is how readers know that their copy is stale. */
export const ledgerState = sqliteTable("ledger_state", {
  id: integer().primaryKey(),
  revision: integer().notNull(),
  /** Triggers raise it for each transaction that is changed or deleted. While it stands, rows were only added. */
  rewrites: integer().notNull().default(0),
});

export const ACCOUNT_TYPES = ["checking", "savings", "credit", "loan", "cash", "wallet", "investment"] as const;
export const ACCOUNT_PURPOSES = ["main", "cards", "rental", "kids", "savings"] as const;

// Ids are never reused: pseudonyms and references that a model has seen are built on them.
export const accounts = sqliteTable("accounts", {
  id: integer().primaryKey({ autoIncrement: true }),
  name: text().notNull().unique(),
  type: text({ enum: ACCOUNT_TYPES }).notNull(),
  /** True once the user has said what the type is. Until then, the account's rows may show another. */
  typeIsChosen: integer("type_is_chosen", { mode: "boolean" }),
  currency: text().notNull(),
  /** The IBAN or the bank's own number, without spaces. */
  number: text(),
  bank: text(),
  /** The holder's name as the bank writes it. */
  holder: text(),
  /** A member's id, or `joint`. */
  owner: text(),
  purpose: text({ enum: ACCOUNT_PURPOSES }),
  closedOn: text("closed_on"),
  /** A card's days of the month, where the user has corrected what its payments suggest. */
  closingDay: integer("closing_day"),
  dueDay: integer("due_day"),
  /** Whether safe-to-spend counts the account. Null leaves it to the type and purpose. */
  spendable: integer({ mode: "boolean" }),
  /** The answers that settled this account's ambiguous files, such as the date order. */
  readChoices: text("read_choices", { mode: "json" }).$type<ReadChoices>(),
});

const accountId = () =>
  integer("account_id")
    .notNull()
    .references(() => accounts.id);

/** What a statement held. The count, the sum, `first` and `last` describe its booked rows. */
export interface StatementSummary {
  read: number;
  sumMinor: number;
  first: IsoDate | null;
  last: IsoDate | null;
  pending: number;
  /** The date of its last row, booked or pending. */
  until: IsoDate | null;
}

/** A card's latest statement, as its issuer gives it. What is owed is positive. */
export interface IssuedStatement {
  closingDate: IsoDate;
  /** Null when no payment is expected. */
  dueDate: IsoDate | null;
  amountMinor: number;
  minimumMinor: number;
}

/** What a bank link last said of an account, beside its balance. */
export interface Standing {
  /** What can be spent, with any overdraft that the bank counts in. On a card, the unused credit. */
  availableMinor?: number;
  /** A card's credit limit, or an arranged overdraft. */
  limitMinor?: number;
}

/** A card's terms, as its issuer gives them. */
export interface IssuerTerms {
  aprPct?: number;
  minimumMinor?: number;
  dueDate?: IsoDate;
}

/** Where the user overruled how a file was read. The account's later files are corrected in the same way. */
export interface Corrections {
  /** Its signs were turned round, so `spendingSign` is the user's word. */
  sign?: boolean;
  /** The currency that it was read in, before the account was given another. */
  currency?: string;
}

/** What an import taught about its account. Kept with the import, so that an undo takes it back. */
export interface ImportDetails extends Partial<Pick<StatementFile, "skipped" | "warnings">> {
  account: StatementAccount;
  balance?: Statement["balance"];
  balanceIsUnsigned?: boolean;
  currencyAssumed: boolean;
  /** The sign that the file was found, or said, to give to money going out. */
  spendingSign?: ReadChoices["spendingSign"];
  /** What the file said of the account's kind. */
  kindWeights?: Statement["kindWeights"];
  /** The part of `kindWeights` that comes from the file's columns, balances and names, and not from its rows. */
  besideRows?: Statement["kindWeights"];
  /** The user never named the account, so its name may follow its kind. */
  nameIsMadeUp?: boolean;
  layout?: string;
  /** The day from which the file lists everything, if it has older rows too, such as instalments. */
  ownDaysFrom?: IsoDate;
  withdrawn?: Statement["withdrawn"];
  choices?: ReadChoices;
  corrected?: Corrections;
  /** Another name under which the user imports into this account. */
  alias?: string;
  /** The user said that this account is not the one that it resembles. */
  separate?: boolean;
  /** The user said that the file is this account's, though its kind, rows or balance speak against it. */
  sameAccount?: boolean;
  /** It comes from a bank link, whose syncs extend it. */
  linked?: boolean;
  issued?: IssuedStatement;
  standing?: Standing;
  terms?: IssuerTerms;
}

/** One statement of one file, taken into one account. */
export const imports = sqliteTable("imports", {
  id: integer().primaryKey({ autoIncrement: true }),
  accountId: accountId(),
  fileName: text("file_name").notNull(),
  format: text().notNull(),
  importedAt: text("imported_at").notNull(),
  /** The days that the statement covers. */
  from: text("period_from"),
  to: text("period_to"),
  /** The number that the user sees. The statements of one file share it. */
  fileId: integer("file_id").notNull(),
  /** The SHA-256 of the file. */
  digest: text(),
  summary: text({ mode: "json" }).$type<StatementSummary>().notNull(),
  details: text({ mode: "json" }).$type<ImportDetails>().notNull(),
  /** The transactions that the statement shows, as runs of ids: a million new rows are one run. */
  rowIds: text("row_ids", { mode: "json" }).$type<[first: number, last: number][]>().notNull(),
});

export const transactions = sqliteTable(
  "transactions",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    accountId: accountId(),
    date: text().notNull(),
    otherDate: text("other_date"),
    amountMinor: integer("amount_minor").notNull(),
    currency: text().notNull(),
    description: text().notNull(),
    counterparty: text(),
    counterpartyAccount: text("counterparty_account"),
    reference: text(),
    mcc: text(),
    bankCategory: text("bank_category"),
    bankType: text("bank_type"),
    /** Who spent, as the bank writes it: a card member's name, or a card's number. */
    spender: text(),
    /** The ISIN or symbol of what the row buys or sells. */
    security: text(),
    pending: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [index("transactions_by_account").on(table.accountId, table.date)],
);

/** A transaction as one import wrote it, kept only where that differs from the row in `transactions`. */
export const rowVersions = sqliteTable(
  "row_versions",
  {
    transactionId: integer("transaction_id")
      .notNull()
      .references(() => transactions.id, { onDelete: "cascade" }),
    importId: integer("import_id").notNull(),
    /** JSON. */
    facts: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.transactionId, table.importId] })],
);

/** A balance that the user typed, at the end of a day. What is owed is negative. */
export const balances = sqliteTable(
  "balances",
  {
    accountId: accountId(),
    date: text().notNull(),
    amountMinor: integer("amount_minor").notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.date] })],
);

/**
 * A rename or merge that the memory's files have yet to follow. It commits with the change itself, so a process that
 * dies between the ledger and the files leaves nothing half done.
 */
export const accountRenames = sqliteTable("account_renames", {
  id: integer().primaryKey({ autoIncrement: true }),
  from: text("old_name").notNull(),
  to: text("new_name").notNull(),
});
