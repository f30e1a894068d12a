import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { userError } from "../../../base/errors/user-error.ts";
import { decimalToMinor, type Minor, minorToDecimal } from "../../../base/money/amount.ts";
import { type Currency, exponentOf } from "../../../base/money/currency.ts";
import type { Database, SqlStatement } from "../../../home/database/database.ts";
import { decisions } from "../../../home/database/decision-tables.ts";
import { balances, rowVersions, transactions } from "../../../home/database/ledger-tables.ts";
import type { ImportRecord } from "../import-record.ts";
import type { Account } from "../ledger.ts";
import { type AmountChange, changedParts, changedVersion } from "./amounts.ts";

/** The same figure in another currency's minor units: 12.50 stays 12.50. It refuses one with too many decimals. */
export function relabelled(minor: Minor, from: Currency, to: Currency): Minor {
  const figure = minorToDecimal(minor, from);
  const result = decimalToMinor(figure, to);
  if (result !== null) return result;
  throw userError("bad_currency.decimals", { figure, currency: to, decimals: exponentOf(to) });
}

/** Plans relabelling an account's amounts as the currency `to`. It returns the updated `records`. */
export async function planRelabel(db: Database, account: Account, stored: ImportRecord[], to: Currency) {
  const { id, name, currency: from } = account;
  if (from === to) return { statements: [], records: stored };
  if (stored.some(({ details }) => details.linked))
    throw userError("currency_confirmed.link", { account: name, currency: from });
  const shift = exponentOf(to) - exponentOf(from);
  const factor = sql.raw(String(10 ** Math.abs(shift)));
  const scaled: AmountChange = (amount) => (shift < 0 ? sql`${amount} / ${factor}` : sql`${amount} * ${factor}`);

  // A row that names a currency of its own, as a card's purchase abroad may, keeps it.
  const isOwn = and(eq(transactions.accountId, id), eq(transactions.currency, from));
  const ownIds = db.select({ id: transactions.id }).from(transactions).where(isOwn);
  const withFraction = and(isOwn, sql`${transactions.amountMinor} % ${factor} != 0`);
  const [rows, typed] = await db.batch([
    db.select().from(transactions).where(withFraction).limit(1),
    db.select().from(balances).where(eq(balances.accountId, id)),
  ]);
  for (const { amountMinor } of [...rows, ...typed]) relabelled(amountMinor, from, to);

  const facts = sql`json_set(${changedVersion(scaled)}, '$.currency', ${to})`;
  const isOwnSplit = and(inArray(decisions.transactionId, ownIds), isNotNull(decisions.parts));
  const statements: SqlStatement[] = [
    db.update(rowVersions).set({ facts }).where(inArray(rowVersions.transactionId, ownIds)),
    db
      .update(decisions)
      .set({ parts: changedParts(scaled) })
      .where(isOwnSplit),
    db
      .update(balances)
      .set({ amountMinor: scaled(balances.amountMinor) })
      .where(eq(balances.accountId, id)),
    db
      .update(transactions)
      .set({ amountMinor: scaled(transactions.amountMinor), currency: to })
      .where(isOwn),
  ];
  return { statements, records: stored.map((record) => relabelledRecord(record, from, to)) };
}

function relabelledRecord({ summary, details, ...record }: ImportRecord, from: Currency, to: Currency): ImportRecord {
  const { balance, corrected, currencyAssumed } = details;
  // A file that names no currency is read in its account's, so the next one needs no correction.
  const named = currencyAssumed ? undefined : (corrected?.currency ?? from);
  return {
    ...record,
    summary: { ...summary, sumMinor: Math.round(summary.sumMinor * 10 ** (exponentOf(to) - exponentOf(from))) },
    details: {
      ...details,
      balance: balance && { ...balance, amountMinor: relabelled(balance.amountMinor, from, to) },
      corrected: { ...corrected, currency: named === to ? undefined : named },
    },
  };
}
