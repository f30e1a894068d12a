import { eq } from "drizzle-orm";
import { groupBy } from "../../base/collections/group.ts";
import type { Database, SqlStatement } from "../../home/database/database.ts";
import { accounts } from "../../home/database/ledger-tables.ts";
import { subscriptionAlternatives, subscriptionDecisions } from "../../home/database/subscription-tables.ts";
import { freeIds, planStatement } from "../store/import-statements.ts";
import { writeLedger } from "../store/write.ts";
import type { Demo } from "./generate.ts";

/** Whether the ledger holds nothing. Every row belongs to an account. */
export async function isLedgerEmpty(db: Database): Promise<boolean> {
  return (await db.select({ id: accounts.id }).from(accounts).limit(1)).length === 0;
}

/** Writes a demo's accounts and rows, without their true categories or merchants. False if the ledger was not empty. */
export function storeDemo(db: Database, demo: Demo, at: Date): Promise<boolean> {
  const { currency, period } = demo;
  return writeLedger(db, async () => {
    if (!(await isLedgerEmpty(db))) return { statements: [], result: false };

    const ids = await freeIds(db);
    const rowsByAccount = groupBy(demo.rows, ({ account }) => account);
    const statements: SqlStatement[] = [];
    for (const { details, balanceMinor } of demo.accounts) {
      const rows = (rowsByAccount.get(details.name) ?? []).map(
        ({ date, otherDate, amountMinor, description, pending }, index) => {
          return { line: index + 1, date, otherDate, amountMinor, currency, description, pending };
        },
      );
      const account = { number: details.number, bank: details.bank, holder: details.holder };
      const balance = { date: period.to, amountMinor: balanceMinor };
      const statement = { account, currency, currencyAssumed: false, rows, period, balance };
      const intake = { fileName: "coach demo", format: "demo", account: details.name, accountType: details.type, at };
      const plan = await planStatement(db, statement, intake, undefined, ids);
      statements.push(...plan.statements, db.update(accounts).set(details).where(eq(accounts.name, details.name)));
    }
    return { statements: [...statements, ...subscriptionInserts(db, demo)], result: true };
  });
}

function subscriptionInserts(db: Database, { subscriptions, currency, period }: Demo): SqlStatement[] {
  const common = { marks: [], currency, recordedOn: period.to };
  return [
    ...subscriptions.offers.map((row) =>
      db.insert(subscriptionAlternatives).values({ ...common, ...row, source: "user" }),
    ),
    ...subscriptions.decisions.map((row) =>
      db.insert(subscriptionDecisions).values({ ...common, ...row, suspicious: false }),
    ),
  ];
}
