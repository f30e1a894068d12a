import { bankAccounts, bankLinks } from "../../home/database/bank-tables.ts";
import { rowsFromColumns, selectColumns } from "../../home/database/columns.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { decisions, ownCategories, removedRows, transferDecisions } from "../../home/database/decision-tables.ts";
import { merchantLabels } from "../../home/database/label-tables.ts";
import { accountRenames, accounts, balances, imports, ledgerState } from "../../home/database/ledger-tables.ts";
import { wordChoices } from "../../home/database/privacy-tables.ts";
import { dismissals, seriesDecisions } from "../../home/database/recurring-tables.ts";
import { subscriptionAlternatives, subscriptionDecisions } from "../../home/database/subscription-tables.ts";
import { linkFactsOf } from "./feeds/link-facts.ts";
import { withoutHidden } from "./hidden-rows.ts";
import { statedBalances } from "./stated-balances.ts";
import { NO_ROWS, type StoredRows, selectMissingRows, withMissingRows } from "./stored-rows.ts";

export type Account = typeof accounts.$inferSelect;
export type { LedgerRow } from "./stored-rows.ts";
export type Balance = typeof balances.$inferSelect;

/** Everything that the ledger holds at one revision: facts only, nothing derived. */
export type Ledger = Awaited<ReturnType<typeof loadLedger>>;

/**
 * Reads the whole ledger in one batch, so that its parts agree with each other. A reader that passes the same `kept`
 * each time is sent only the transactions that it lacks.
 */
export async function loadLedger(db: Database, kept: { rows?: StoredRows } = {}) {
  const held = kept.rows ?? NO_ROWS;
  const read = await readTogether(db, {
    state: db.select().from(ledgerState),
    accounts: db.select().from(accounts).orderBy(accounts.id),
    imports: db.select().from(imports).orderBy(imports.id),
    balances: db.select().from(balances),
    rowColumns: selectMissingRows(db, held),
    decisionColumns: selectColumns(db, decisions),
    transferDecisions: db.select().from(transferDecisions),
    removedRows: db.select().from(removedRows),
    ownCategories: db.select().from(ownCategories).orderBy(ownCategories.id),
    seriesDecisions: db.select().from(seriesDecisions),
    dismissals: db.select().from(dismissals),
    alternatives: db.select().from(subscriptionAlternatives).orderBy(subscriptionAlternatives.id),
    subscriptionDecisions: db.select().from(subscriptionDecisions).orderBy(subscriptionDecisions.id),
    merchantLabels: db.select().from(merchantLabels),
    bankLinks: db.select().from(bankLinks),
    bankAccounts: db.select().from(bankAccounts),
    wordChoices: db.select().from(wordChoices).orderBy(wordChoices.key),
    renames: db.select().from(accountRenames).orderBy(accountRenames.id),
  });
  kept.rows = withMissingRows(held, read.state[0]?.rewrites ?? 0, read.rowColumns);
  const decided = rowsFromColumns(decisions, read.decisionColumns);
  const stored = { rows: kept.rows.rows, decisions: decided, transferDecisions: read.transferDecisions };
  const chosen = (wanted: string) => read.wordChoices.filter(({ choice }) => choice === wanted).map(({ word }) => word);
  return {
    revision: read.state[0]?.revision ?? 0,
    accounts: read.accounts,
    /** The renamed accounts whose new names the memory's files do not have yet. */
    renames: read.renames,
    importedPeriods: read.imports.map(({ accountId, from, to }) => ({ accountId, from, to })),
    balances: statedBalances(read.imports, read.balances, read.accounts),
    ...withoutHidden(stored, read.imports, new Set(read.removedRows.map(({ transactionId }) => transactionId))),
    ownCategories: read.ownCategories.map(({ id }) => id),
    merchantLabels: read.merchantLabels,
    banks: linkFactsOf(read.bankLinks, read.bankAccounts, read.imports),
    seriesDecisions: read.seriesDecisions,
    dismissed: new Set(read.dismissals.map(({ id }) => id)),
    alternatives: read.alternatives,
    subscriptionDecisions: read.subscriptionDecisions,
    /** What the user hid from models, and freed for them: words or phrases, as written. */
    words: { hidden: chosen("hidden"), freed: chosen("freed") },
  };
}

/** Runs some queries as one batch, and gives each result under its query's name. */
async function readTogether<Queries extends Record<string, SqlStatement>>(db: Database, queries: Queries) {
  const results = await db.batch(Object.values(queries) as [SqlStatement]);
  const named = Object.keys(queries).map((name, at) => [name, results[at]]);
  return Object.fromEntries(named) as { [Name in keyof Queries]: Awaited<Queries[Name]> };
}
