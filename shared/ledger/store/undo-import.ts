import { eq, ne } from "drizzle-orm";
import { groupBy, sumBy } from "../../base/collections/group.ts";
import { userError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import { bankAccounts } from "../../home/database/bank-tables.ts";
import { isAmong } from "../../home/database/columns.ts";
import type { Database } from "../../home/database/database.ts";
import { decisions, removedRows, transferDecisions } from "../../home/database/decision-tables.ts";
import { accounts, balances, imports, transactions } from "../../home/database/ledger-tables.ts";
import { carryDecisions, hasLegAmong } from "./carry-decisions.ts";
import { isWithdrawn } from "./feeds/plan-rows.ts";
import { idsOf, loadHeldRows, saveSightings } from "./held-rows.ts";
import { isStillWeighed, learnedFrom } from "./import-record.ts";
import type { Account } from "./ledger.ts";
import { weighedKind } from "./weighed-kind.ts";
import { replacementsIn } from "./withdrawn.ts";
import { writeLedger } from "./write.ts";

interface UndoOptions {
  /** The latest file, if left out. */
  id?: number;
  /** Go ahead even if the user's edits are lost. */
  force?: boolean;
  dryRun?: boolean;
}

/** Takes an imported file back, leaving the ledger as the other imports alone would have made it. */
export function undoImport(db: Database, { id, force, dryRun }: UndoOptions = {}) {
  return writeLedger(db, async () => {
    const all = await db.select().from(imports).orderBy(imports.id);
    const fileId = id ?? all.findLast(({ details }) => !details.linked)?.fileId;
    const own = groupBy(all, (record) => record.fileId).get(fileId ?? 0);
    if (!own?.[0])
      throw id === undefined ? userError("unknown_import.none") : userError("unknown_import.number", { id });
    const [{ fileName, fileId: undone }] = own;
    await refuseIfSynced(db, undone);
    const accountIds = own.map(({ accountId }) => accountId);
    const touched = await db.select().from(accounts).where(isAmong(accounts.id, accountIds));
    const plans = await Promise.all(touched.map((account) => planAccount(db, account, undone)));
    const lost = plans.flatMap((plan) => plan.lost);
    if (lost.length > 0 && !force && !dryRun)
      throw userError("undo_loses_edits.import", { id: undone, file: fileName, lost });
    const result = {
      id: undone,
      file: fileName,
      removed: sumBy(plans, ({ removed }) => removed),
      /** Rows of the file that stay, because another import shows them too. */
      kept: sumBy(plans, ({ kept }) => kept),
      removedAccounts: touched.filter((_, index) => plans[index]?.isEmptied).map(({ name }) => name),
      /** The user's edits and settings that go with the removed rows. */
      lost,
    };
    return { statements: dryRun ? [] : plans.flatMap(({ statements }) => statements), result };
  });
}

async function planAccount(db: Database, account: Account, fileId: number) {
  const { records, held } = await loadHeldRows(db, account.id);
  const remaining = records.filter((record) => record.fileId !== fileId);
  const undone = idsOf(records.filter((record) => record.fileId === fileId));
  const shown = held
    .filter(({ sightings }) => sightings.some(({ source }) => undone.includes(source.id)))
    .map((row) => ({ ...row, sightings: row.sightings.filter(({ source }) => !undone.includes(source.id)) }));
  const kept = shown.filter(({ sightings }) => sightings.length > 0);
  const gone = idsOf(shown.filter(({ sightings }) => sightings.length === 0));
  // Only a link's import keeps the rows that its bank took back hidden.
  if (records.some(({ id, details }) => details.linked && undone.includes(id)))
    gone.push(...idsOf(held.filter(isWithdrawn)));
  const isEmptied = remaining.length === 0 && gone.length === held.length;

  const isGone = new Set(gone);
  const rows = held.map(({ id, facts }) => ({ ...facts, id, accountId: account.id }));
  const left = rows.filter(({ id }) => !isGone.has(id));
  const type = isStillWeighed(account, records) ? weighedKind(remaining, left) : account.type;
  // A row that a correction replaced comes back, and takes its edits with it.
  const returning = [...replacementsIn(rows, records)].filter(([old, its]) => isGone.has(its) && !isGone.has(old));
  const originalOf = new Map(returning.map(([old, its]) => [its, old]));
  const itself = eq(accounts.id, account.id);
  const learned = { ...learnedFrom(remaining), type };
  const statements = [
    ...(await carryDecisions(db, originalOf)),
    db.delete(transactions).where(isAmong(transactions.id, gone)),
    ...saveSightings(db, account.id, kept),
    db.delete(imports).where(isAmong(imports.id, undone)),
    ...(isEmptied
      ? [db.delete(balances).where(eq(balances.accountId, account.id)), db.delete(accounts).where(itself)]
      : [db.update(accounts).set(learned).where(itself)]),
  ];

  const goneWithEdits = gone.filter((id) => !originalOf.has(id));
  const edited = await countEdited(db, goneWithEdits);
  const lost = edited > 0 ? [message("import.lost_edits", { count: edited, account: account.name })] : [];
  if (isEmptied && (await wasSetUp(db, account))) lost.push(message("import.lost_settings", { account: account.name }));
  return { statements, removed: gone.length, kept: kept.length, isEmptied, lost };
}

async function countEdited(db: Database, ids: number[]): Promise<number> {
  const [removed, decided, links] = await db.batch([
    db.select({ id: removedRows.transactionId }).from(removedRows).where(isAmong(removedRows.transactionId, ids)),
    db.select({ id: decisions.transactionId }).from(decisions).where(isAmong(decisions.transactionId, ids)),
    db.select().from(transferDecisions).where(hasLegAmong(ids)),
  ]);
  const edited = new Set([...idsOf(removed), ...idsOf(decided), ...links.flatMap(({ outId, inId }) => [outId, inId])]);
  return ids.filter((id) => edited.has(id)).length;
}

async function wasSetUp(db: Database, account: Account): Promise<boolean> {
  const { id, owner, purpose, closingDay, dueDay, spendable } = account;
  const hasSetting = [owner, purpose, closingDay, dueDay, spendable].some((setting) => setting !== null);
  return hasSetting || (await db.$count(balances, eq(balances.accountId, id))) > 0;
}

/** Refuses to take back an import that a link is still extending: its cursor would stay past the rows. */
async function refuseIfSynced(db: Database, id: number): Promise<void> {
  const followed = await db.select().from(bankAccounts).where(ne(bankAccounts.placement, "ignored"));
  const account = followed.find(({ importId }) => importId === id);
  if (account) throw userError("import_is_linked.undo", { id, number: account.id });
}
