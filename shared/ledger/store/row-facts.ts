import { compareText } from "../../base/collections/group.ts";
import type { StatementRow } from "../../base/money/statement.ts";
import type { transactions } from "../../home/database/ledger-tables.ts";

/** What a bank says of one transaction. */
export type RowFacts = Omit<typeof transactions.$inferSelect, "id" | "accountId">;

const DETAILS = [
  "otherDate",
  "counterparty",
  "counterpartyAccount",
  "reference",
  "mcc",
  "bankCategory",
  "bankType",
  "spender",
  "security",
] as const;
const FIELDS = ["date", "amountMinor", "currency", "description", "pending", ...DETAILS] as const;

/** The facts of a row, and nothing else that it carries. */
export function factsOf(row: StatementRow | RowFacts): RowFacts {
  return {
    date: row.date,
    otherDate: row.otherDate ?? null,
    amountMinor: row.amountMinor,
    currency: row.currency,
    description: row.description,
    counterparty: row.counterparty ?? null,
    counterpartyAccount: row.counterpartyAccount ?? null,
    reference: row.reference ?? null,
    mcc: row.mcc ?? null,
    bankCategory: row.bankCategory ?? null,
    bankType: row.bankType ?? null,
    spender: row.spender ?? null,
    security: row.security ?? null,
    pending: row.pending,
  };
}

/** Whether two versions of a row agree in everything. */
export function sameFacts(a: RowFacts, b: RowFacts): boolean {
  return a === b || FIELDS.every((field) => a[field] === b[field]);
}

/**
 * The row to show for several versions of one transaction: booked before pending, then the fuller text, with the
 * details that only the others have. It depends on their content alone, never on the order of the imports.
 */
export function bestFacts(versions: readonly RowFacts[]): RowFacts {
  const [best, ...others] = versions.toSorted(compareVersions) as [RowFacts, ...RowFacts[]];
  const merged = { ...best };
  for (const other of others.filter(({ pending }) => pending === best.pending)) {
    for (const detail of DETAILS) merged[detail] ??= other[detail];
  }
  return merged;
}

function compareVersions(a: RowFacts, b: RowFacts): number {
  if (sameFacts(a, b)) return 0;
  return (
    Number(a.pending) - Number(b.pending) ||
    b.description.length - a.description.length ||
    compareText(b.date, a.date) ||
    compareText(JSON.stringify(factsOf(a)), JSON.stringify(factsOf(b)))
  );
}
