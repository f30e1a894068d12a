import { eq } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import type { Database } from "../../home/database/database.ts";
import { accountRenames, accounts, balances, imports, transactions } from "../../home/database/ledger-tables.ts";
import { requireAccount } from "./accounts.ts";
import { loadHeldRows } from "./held-rows.ts";
import { learnedFrom } from "./import-record.ts";
import { joinTwins } from "./join-twins.ts";
import type { Account } from "./ledger.ts";
import { writeLedger } from "./write.ts";

/** Moves all of one account into another and removes it. Its imports can still be undone. */
export function mergeAccounts(db: Database, fromName: string, intoName: string, { dryRun = false } = {}) {
  return writeLedger(db, async () => {
    const all = await db.select().from(accounts);
    const [from, into] = [requireAccount(all, fromName), requireAccount(all, intoName)];
    checkMergeable(from, into);
    const [source, target] = [await loadHeldRows(db, from.id), await loadHeldRows(db, into.id)];
    const twins = await joinTwins(db, into.id, source.held, target.held);
    const typedBalances = await db.select().from(balances).where(eq(balances.accountId, from.id));

    const movedBalances = typedBalances.map((balance) => ({ ...balance, accountId: into.id }));
    const settings = { ...learnedFrom([...source.records, ...target.records]), ...joinedSettings(from, into) };
    const statements = [
      ...twins.statements,
      db.update(transactions).set({ accountId: into.id }).where(eq(transactions.accountId, from.id)),
      ...source.records.map((record) => {
        const { rowIds } = twins.repointed(record);
        const details = { alias: from.name, ...record.details };
        return db.update(imports).set({ accountId: into.id, rowIds, details }).where(eq(imports.id, record.id));
      }),
      ...movedBalances.map((balance) => db.insert(balances).values(balance).onConflictDoNothing()),
      db.delete(balances).where(eq(balances.accountId, from.id)),
      db.delete(accounts).where(eq(accounts.id, from.id)),
      db.insert(accountRenames).values({ from: from.name, to: into.name }),
      db.update(accounts).set(settings).where(eq(accounts.id, into.id)),
    ];
    const result = {
      from: from.name,
      into: into.name,
      moved: source.held.length - twins.count,
      /** Rows that both accounts held, and that now count once. */
      duplicates: twins.count,
    };
    return { statements: dryRun ? [] : statements, result };
  });
}

function checkMergeable(from: Account, into: Account): void {
  if (from === into) throw userError("same_account.merge", { account: from.name });
  if (from.currency === into.currency) return;
  const currencies = { fromCurrency: from.currency, intoCurrency: into.currency };
  throw userError("currency_mismatch.merge", { from: from.name, into: into.name, ...currencies });
}

function joinedSettings(from: Account, into: Account) {
  const hasTwoOwners = from.owner !== null && into.owner !== null && from.owner !== into.owner;
  return {
    owner: hasTwoOwners ? "joint" : (into.owner ?? from.owner),
    purpose: into.purpose ?? from.purpose,
    closedOn: from.closedOn && into.closedOn,
    closingDay: into.closingDay ?? from.closingDay,
    dueDay: into.dueDay ?? from.dueDay,
    spendable: into.spendable ?? from.spendable,
  };
}
