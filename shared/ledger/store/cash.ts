import { eq } from "drizzle-orm";
import { BUILT_IN_CATEGORIES } from "../../base/categories/tree.ts";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { parseAmount } from "../../base/money/amount.ts";
import type { Currency } from "../../base/money/currency.ts";
import { oneLine } from "../../base/text/words.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { decisions, ownCategories } from "../../home/database/decision-tables.ts";
import { accounts, transactions } from "../../home/database/ledger-tables.ts";
import { freeName } from "./accounts.ts";
import { nextId, writeLedger } from "./write.ts";

/** Cash that changed hands, as the user typed it. */
interface CashEntry {
  amount: string;
  currency: Currency;
  description: string;
  date: IsoDate;
  /** Money in, not out. */
  received?: boolean;
  category?: string;
}

/** Adds a row to the open cash account of its currency, which is created on first use. */
export function addCash(db: Database, entry: CashEntry) {
  return writeLedger(db, async () => {
    const { currency, date, category } = entry;
    const size = Math.abs(parseAmount(entry.amount, currency));
    const description = oneLine(entry.description);
    if (size === 0) throw userError("bad_amount.cash_zero");
    if (description === "") throw userError("no_description.cash");

    if (category !== undefined) await checkCategory(db, category);

    const all = await db.select().from(accounts).orderBy(accounts.id);
    const known = all.find((account) => account.type === "cash" && account.currency === currency && !account.closedOn);
    const taken = all.map(({ name }) => name);
    const wallet = known ?? { id: await nextId(db, accounts), name: freeName(taken, "Cash", currency) };
    const amountMinor = entry.received ? size : -size;
    const row = { id: await nextId(db, transactions), date, amountMinor, currency, description };

    const statements: SqlStatement[] = known ? [] : [db.insert(accounts).values({ ...wallet, type: "cash", currency })];
    statements.push(db.insert(transactions).values({ ...row, accountId: wallet.id, pending: false }));
    if (category) statements.push(db.insert(decisions).values({ transactionId: row.id, category }));
    return { statements, result: { ...row, account: wallet.name } };
  });
}

async function checkCategory(db: Database, id: string): Promise<void> {
  if (BUILT_IN_CATEGORIES.has(id) || (await db.$count(ownCategories, eq(ownCategories.id, id))) > 0) return;
  throw userError("unknown_category.cash", { text: id });
}
