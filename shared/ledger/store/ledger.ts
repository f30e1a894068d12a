import { bankAccounts, bankLinks } from "../../home/database/bank-tables.ts";
import { rowsFromColumns, selectColumns } from "../../home/database/columns.ts";
import type { Database } from "../../home/database/database.ts";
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
  const [
    [state],
    accountList,
    importList,
    balanceList,
    rowColumns,
    decisionColumns,
    transferList,
    removedList,
    categoryList,
    seriesList,
    dismissalList,
    alternativeList,
    subscriptionDecisionList,
    labelList,
    linkList,
    linkedAccountList,
    wordList,
    renameList,
  ] = await db.batch([
    db.select().from(ledgerState),
    db.select().from(accounts).orderBy(accounts.id),
    db.select().from(imports).orderBy(imports.id),
    db.select().from(balances),
    selectMissingRows(db, held),
    selectColumns(db, decisions),
    db.select().from(transferDecisions),
    db.select().from(removedRows),
    db.select().from(ownCategories).orderBy(ownCategories.id),
    db.select().from(seriesDecisions),
    db.select().from(dismissals),
    db.select().from(subscriptionAlternatives).orderBy(subscriptionAlternatives.id),
    db.select().from(subscriptionDecisions).orderBy(subscriptionDecisions.id),
    db.select().from(merchantLabels),
    db.select().from(bankLinks),
    db.select().from(bankAccounts),
    db.select().from(wordChoices).orderBy(wordChoices.key),
    db.select().from(accountRenames).orderBy(accountRenames.id),
  ]);
  kept.rows = withMissingRows(held, state?.rewrites ?? 0, rowColumns);
  const { rows } = kept.rows;
  const stored = { rows, decisions: rowsFromColumns(decisions, decisionColumns), transferDecisions: transferList };
  const chosen = (wanted: string) => wordList.filter(({ choice }) => choice === wanted).map(({ word }) => word);
  return {
    revision: state?.revision ?? 0,
    accounts: accountList,
    /** Those that the memory's files have yet to follow. */
    renames: renameList,
    importedPeriods: importList.map(({ accountId, from, to }) => ({ accountId, from, to })),
    balances: statedBalances(importList, balanceList, accountList),
    ...withoutHidden(stored, importList, new Set(removedList.map(({ transactionId }) => transactionId))),
    ownCategories: categoryList.map(({ id }) => id),
    merchantLabels: labelList,
    banks: linkFactsOf(linkList, linkedAccountList, importList),
    seriesDecisions: seriesList,
    dismissed: new Set(dismissalList.map(({ id }) => id)),
    alternatives: alternativeList,
    subscriptionDecisions: subscriptionDecisionList,
    /** What the user hid from models, and freed for them: words or phrases, as written. */
    words: { hidden: chosen("hidden"), freed: chosen("freed") },
  };
}
