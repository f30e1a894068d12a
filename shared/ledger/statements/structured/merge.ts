import { compareText, groupBy } from "../../../base/collections/group.ts";
import { type Period, spanOf } from "../../../base/dates/periods.ts";
import { message } from "../../../base/messages/message.ts";
import type { Statement, StatementRow } from "../../../base/money/statement.ts";
import type { Reading } from "../format.ts";

import type { Report } from "../report.ts";

/** The reading of a file from its statements or pages: one statement for each account and currency, oldest row first. */
export function mergeStatements(parts: Statement[], notes: Report): Reading {
  const byAccount = groupBy(
    parts,
    ({ account, currency }) => `${account.number ?? account.name} ${account.type} ${currency}`,
  );
  return notes.finish([...byAccount.values()].map((group) => merge(withoutCopies(group, notes))));
}

/** The period that a statement claims, if its booked rows bear it out: some banks write the day of the download. */
export function believablePeriod(rows: StatementRow[], from?: string, to?: string): Period | undefined {
  if (!from || !to || from > to) return undefined;
  return rows.every((row) => row.pending || (row.date >= from && row.date <= to)) ? { from, to } : undefined;
}

function merge(parts: Statement[]): Statement {
  const merged: Statement = { ...(parts[0] as Statement), account: {} };
  for (const { account, balance } of parts) {
    Object.assign(merged.account, Object.fromEntries(Object.entries(account).filter(([, value]) => value)));
    if (balance && balance.date >= (merged.balance?.date ?? "")) merged.balance = balance;
  }
  merged.rows = parts.flatMap(({ rows }) => forwards(rows)).sort((a, b) => compareText(a.date, b.date));
  if (parts.some(({ withdrawn }) => withdrawn)) merged.withdrawn = parts.flatMap(({ withdrawn }) => withdrawn ?? []);
  const claimed = spanOf(parts.flatMap(({ period }) => (period ? [period.from, period.to] : [])));
  merged.period = believablePeriod(merged.rows, claimed?.from, claimed?.to);
  return merged;
}

// Reverses a list that runs newest first, which sorting would not do within each day.
function forwards(rows: StatementRow[]): StatementRow[] {
  let trend = 0;
  let previous = rows[0]?.date ?? "";
  for (const { date } of rows) {
    trend += compareText(date, previous);
    previous = date;
  }
  return trend < 0 ? rows.toReversed() : rows;
}

// Downloads joined into one file can hold a statement twice. Its closing balance tells a copy from a day that is alike.
function withoutCopies(parts: Statement[], notes: Report): Statement[] {
  if (parts.length === 1) return parts;
  const seen = new Set<string>();
  return parts.filter(({ rows, balance }) => {
    if (!balance) return true;
    const content = JSON.stringify([
      balance,
      rows.map((row) => [row.date, row.amountMinor, row.reference, row.description]),
    ]);
    if (!seen.has(content)) return seen.add(content);
    for (const { line } of rows) notes.skip({ line }, message("skipped.copy"));
    return false;
  });
}
