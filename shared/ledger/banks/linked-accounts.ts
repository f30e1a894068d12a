import { and, eq, sql } from "drizzle-orm";
import { userError } from "../../base/errors/user-error.ts";
import { bankAccounts, bankLinks } from "../../home/database/bank-tables.ts";
import type { Database } from "../../home/database/database.ts";
import { accounts, imports } from "../../home/database/ledger-tables.ts";
import { requireAccount } from "../store/accounts.ts";
import type { ImportRecord } from "../store/import-record.ts";
import { writeLedger } from "../store/write.ts";
import { dropHistory } from "./kept-history.ts";

type Stored = typeof bankAccounts.$inferSelect;

/** An account that a link shows. `accountId` is where its rows go, also after a merge. */
export interface LinkedAccount extends Stored {
  record: Pick<ImportRecord, "accountId" | "from" | "to" | "importedAt" | "details"> | null;
}

/** Where the user wants a bank's account: in one of the ledger's, in a new one, or nowhere. */
export type Destination = { account: string } | "new" | "ignored";

/** The accounts of one link, or of all. */
export async function loadLinkedAccounts(db: Database, linkId?: number): Promise<LinkedAccount[]> {
  const { id, accountId, from, to, importedAt, details } = imports;
  const [stored, records] = await db.batch([
    db
      .select()
      .from(bankAccounts)
      .where(linkId === undefined ? undefined : eq(bankAccounts.linkId, linkId))
      .orderBy(bankAccounts.id),
    db.select({ id, accountId, from, to, importedAt, details }).from(imports),
  ]);
  return stored.map((linked) => {
    const record = records.find((each) => each.id === linked.importId) ?? null;
    return { ...linked, record, accountId: record?.accountId ?? linked.accountId };
  });
}

/** Whether a sync takes an account's rows. */
export function isWanted({ placement }: LinkedAccount): boolean {
  return placement !== "ask" && placement !== "ignored";
}

/** Says where a bank's account goes from the next sync on. Gives the id of its link. */
export function mapAccount(db: Database, id: number, destination: Destination): Promise<number> {
  return writeLedger(db, async () => {
    const all = await loadLinkedAccounts(db);
    const linked = all.find((each) => each.id === id);
    if (!linked) throw userError("unknown_account.linked", { id });
    const change = destination === "ignored" ? { placement: destination } : await placed(db, linked, all, destination);
    // A cursor has moved past the rows of an account that was left out, so the link starts over.
    const cursor = destination === "ignored" ? undefined : null;
    const isAsking = and(eq(bankAccounts.linkId, linked.linkId), eq(bankAccounts.placement, "ask"));
    const statements = [
      // With one candidate fewer, the link's other questions may answer themselves.
      ...(typeof destination === "object"
        ? [db.update(bankAccounts).set({ placement: "auto", accountId: null }).where(isAsking)]
        : []),
      db.update(bankAccounts).set(change).where(eq(bankAccounts.id, id)),
      ...(destination === "ignored" ? [dropHistory(db, id)] : []),
      db
        .update(bankLinks)
        .set({ cursor, version: sql`${bankLinks.version} + 1` })
        .where(eq(bankLinks.id, linked.linkId)),
    ];
    return { statements, result: linked.linkId };
  });
}

async function placed(
  db: Database,
  linked: LinkedAccount,
  all: LinkedAccount[],
  destination: Exclude<Destination, "ignored">,
): Promise<Partial<Stored>> {
  const known = await db.select().from(accounts);
  const account = destination === "new" ? undefined : requireAccount(known, destination.account);
  const current = known.find(({ id }) => id === linked.record?.accountId);
  if (current && current !== account)
    throw userError("already_placed.rows", { account: current.name, importId: linked.importId ?? "" });
  if (!account) return { placement: "new", accountId: null };
  if (account.currency !== linked.currency)
    throw userError("currency_mismatch.linked", {
      account: account.name,
      theirs: linked.currency,
      ours: account.currency,
    });
  const isRival = (other: LinkedAccount) => other !== linked && other.linkId === linked.linkId && isWanted(other);
  const rival = all.find((other) => isRival(other) && other.accountId === account.id);
  if (rival) throw userError("already_placed.rival", { account: account.name, id: rival.id });
  return { placement: "chosen", accountId: account.id };
}
