import { and, eq, notInArray, sql } from "drizzle-orm";
import { sumBy } from "../../base/collections/group.ts";
import { toMajor } from "../../base/money/amount.ts";
import { isAmong } from "../../home/database/columns.ts";
import type { Database } from "../../home/database/database.ts";
import { removedRows } from "../../home/database/decision-tables.ts";
import { transactions } from "../../home/database/ledger-tables.ts";
import { type KnownAccount, knownAs, loadKnownAccounts } from "../../ledger/importing/known-accounts.ts";
import { spendingSignOf } from "../../ledger/store/corrections/turn-signs.ts";
import { idsShownBy } from "../../ledger/store/import-record.ts";
import type { ImportReport } from "../../ledger/store/import-statements.ts";
import { statedBalances } from "../../ledger/store/stated-balances.ts";

const PREVIEW_ROWS = 5;

/** What one file of a drop brought to one account. */
export interface Part
  extends Pick<ImportReport, "account" | "created" | "added" | "duplicates" | "pending" | "first" | "last"> {
  /** The file's index in the drop. `place` is the account's index in that file. */
  file: number;
  place: number;
  importId: number | null;
}

/** The preview of one account of a drop: its details, and the totals and first rows that the files bring it. */
export async function foundAccount(db: Database, name: string, parts: Part[]) {
  const account = knownAs(await loadKnownAccounts(db), name) as KnownAccount;
  const { type, currency } = account;
  const records = account.records.filter(({ fileId }) => parts.some(({ importId }) => importId === fileId));
  const { id, date, amountMinor, pending } = transactions;
  const shownIds = records.flatMap((record) => [...idsShownBy(record)]);
  const isShown = and(isAmong(id, shownIds), notInArray(id, db.select().from(removedRows)));
  const [rows, [sums]] = await db.batch([
    db.select().from(transactions).where(isShown).orderBy(date, id).limit(PREVIEW_ROWS),
    db
      .select({
        moneyIn: sql<number>`total(max(${amountMinor}, 0))`,
        moneyOut: sql<number>`total(min(${amountMinor}, 0))`,
      })
      .from(transactions)
      .where(and(isShown, eq(pending, false), eq(transactions.currency, currency))),
  ]);
  const { moneyIn = 0, moneyOut = 0 } = sums ?? {};
  const balance = statedBalances(records, [], [account]).at(-1);
  return {
    name,
    type,
    currency,
    spending_sign: spendingSignOf(account.records),
    is_new: parts.some(({ created }) => created),
    added: sumBy(parts, ({ added }) => added),
    money_in: toMajor(moneyIn, currency),
    money_out: toMajor(0 - moneyOut, currency),
    net: toMajor(moneyIn + moneyOut, currency),
    balance: balance && { amount: toMajor(balance.amountMinor, currency), date: balance.date },
    parts: parts.map(({ file, place, added, duplicates, pending, first, last }) => ({
      file,
      place,
      added,
      duplicates,
      pending,
      first,
      last,
    })),
    rows: rows.map((row) => ({
      date: row.date,
      description: row.description,
      amount: toMajor(row.amountMinor, row.currency),
      currency: row.currency,
    })),
  };
}
