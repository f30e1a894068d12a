import { and, eq, gt, sql } from "drizzle-orm";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { parseAmount } from "../../base/money/amount.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { accountRenames, accounts, balances, imports } from "../../home/database/ledger-tables.ts";
import { accountNamed, checkName, isDebt, requireAccount } from "./accounts.ts";
import type { SpendingSign } from "./corrections/amounts.ts";
import { withUnsignedBalance } from "./corrections/amounts.ts";
import { planRelabel } from "./corrections/relabel.ts";
import { planTurn } from "./corrections/turn-signs.ts";
import { learnedFrom, selectImports } from "./import-record.ts";
import type { Account, Balance } from "./ledger.ts";
import { writeLedger } from "./write.ts";

type Setting = "name" | "type" | "currency" | "owner" | "purpose" | "closedOn" | "closingDay" | "dueDay" | "spendable";

/** What the user may change about an account. What is left out stays. */
interface AccountEdit extends Partial<Pick<Account, Setting>> {
  /** The sign that its files give to money going out. Those that were read the other way are turned round. */
  spendingSign?: SpendingSign;
  /** An amount as typed: what the account holds, or what is owed on it, at the end of a day. */
  balance?: { amount: string; isOwed: boolean; on: IsoDate };
}

/**
 * Changes an account, all at once or not at all, and gives it as it is now, with the number of transactions whose
 * sign was turned. A new currency relabels the amounts and converts nothing.
 */
export function editAccount(db: Database, name: string, { balance: typed, spendingSign, ...fields }: AccountEdit) {
  return writeLedger(db, async () => {
    const all = await db.select().from(accounts);
    const before = requireAccount(all, name);
    const account: Account = {
      ...before,
      ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
    };
    account.name = checkName(account.name);
    if (fields.type) account.typeIsChosen = true;
    checkFitsType(account, fields);
    const namesake = accountNamed(all, account.name);
    if (namesake && namesake !== before) throw userError("account_exists.name", { account: namesake.name });

    const { statements, turned, learned } = await planCorrections(db, before, account, spendingSign);
    const { id, ...values } = Object.assign(account, learned);
    statements.push(db.update(accounts).set(values).where(eq(accounts.id, id)));
    if (account.name !== before.name)
      statements.push(db.insert(accountRenames).values({ from: before.name, to: account.name }));
    const balance = typed ? balanceOf(account, typed) : null;
    if (balance) {
      const target = [balances.accountId, balances.date];
      statements.push(db.insert(balances).values(balance).onConflictDoUpdate({ target, set: balance }));
    }
    return { statements, result: { account, balance, turned } };
  });
}

/** Plans the changes to an account's rows, imports and balances that a new sign, currency or type calls for. */
async function planCorrections(db: Database, before: Account, after: Account, sign: SpendingSign | undefined) {
  const stored = await selectImports(db, before.id);
  const turn = await planTurn(db, before, stored, sign);
  const relabel = await planRelabel(db, before, turn.records, after.currency);
  const becomesCard = after.type === "credit" && before.type !== "credit";
  const records = becomesCard ? relabel.records.map(withUnsignedBalance) : relabel.records;
  const changed = records.filter((record, at) => record !== stored[at]);
  const statements: SqlStatement[] = [
    ...turn.statements,
    ...relabel.statements,
    ...changed.map((record) => db.update(imports).set(record).where(eq(imports.id, record.id))),
  ];
  if (becomesCard) {
    const held = and(eq(balances.accountId, before.id), gt(balances.amountMinor, 0));
    const amountMinor = sql`-${balances.amountMinor}`;
    statements.push(db.update(balances).set({ amountMinor }).where(held));
  }
  return { statements, turned: turn.count, learned: turn.count > 0 ? learnedFrom(records) : {} };
}

/** The `owner` of an account for what the user typed: a member's id, `joint`, or `none`. */
export function parseOwner(text: string, memberIds: readonly string[]): string | null {
  const owner = text.trim().toLowerCase();
  if (owner === "joint" || memberIds.includes(owner)) return owner;
  if (owner === "none") return null;
  throw userError("unknown_member.account_owner", { text, known: [...memberIds, "joint", "none"].join(", ") });
}

/** A day of the month as the user typed it, or null for `auto`; `flag` is for the error at a terminal. */
export function parseDayOfMonth(text: string, flag: string): number | null {
  if (text === "auto") return null;
  if (/^(0?[1-9]|[12]\d|3[01])$/.test(text)) return Number(text);
  throw userError("bad_day.of_month", { flag, text });
}

function checkFitsType(account: Account, { closingDay, dueDay, spendable }: AccountEdit): void {
  const { name, type } = account;
  if ((closingDay || dueDay) && type !== "credit") throw userError("not_a_card.days", { account: name, type });
  if (spendable && isDebt(account)) throw userError("not_cash.spendable", { account: name, type });
}

function balanceOf(account: Account, { amount, isOwed, on }: NonNullable<AccountEdit["balance"]>): Balance {
  const minor = parseAmount(amount, account.currency);
  // Card statements print a debt as a positive "balance". Taking that at its word would turn it into savings.
  const isOwing = isOwed || (minor > 0 && isDebt(account));
  return { accountId: account.id, date: on, amountMinor: isOwing ? 0 - minor : minor };
}
