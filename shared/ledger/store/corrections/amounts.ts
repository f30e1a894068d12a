import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { ReadChoices } from "../../../base/money/statement.ts";
import { decisions } from "../../../home/database/decision-tables.ts";
import { rowVersions } from "../../../home/database/ledger-tables.ts";
import type { ImportRecord } from "../import-record.ts";

export type SpendingSign = NonNullable<ReadChoices["spendingSign"]>;

/** Arithmetic on a stored amount. It is done in the database, where an account of any size takes one statement. */
export type AmountChange = (amount: SQL | SQLiteColumn) => SQL;

/** The `facts` of a row's stored version, with the amount changed. */
export function changedVersion(change: AmountChange): SQL {
  return sql`json_set(${rowVersions.facts}, '$.amountMinor', ${change(sql`(${rowVersions.facts} ->> 'amountMinor')`)})`;
}

/** The `parts` of a split, with each amount changed. */
export function changedParts(change: AmountChange): SQL {
  const part = sql`json_set(value, '$.amountMinor', ${change(sql`(value ->> 'amountMinor')`)})`;
  return sql`(select json_group_array(${part}) from json_each(${decisions.parts}))`;
}

/** Marks an import's balance as having no sign to rely on. On a card or a loan, it is then read as a debt. */
export function withUnsignedBalance(record: ImportRecord): ImportRecord {
  const { details } = record;
  return details.linked ? record : { ...record, details: { ...details, balanceIsUnsigned: true } };
}
