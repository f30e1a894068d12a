import { sumBy } from "../../../base/collections/group.ts";
import { spanOf } from "../../../base/dates/periods.ts";
import { message } from "../../../base/messages/message.ts";
import type { ReadOptions, Statement, StatementRow } from "../../../base/money/statement.ts";
import type { Report } from "../report.ts";
import { namesOpeningBalance } from "../structured/balances.ts";
import { meaningful } from "../structured/description.ts";
import { readEach } from "../unreadable.ts";
import type { Register } from "./registers.ts";
import { bracketedAccount, type Readers, rowOf } from "./row.ts";

const CARD_PAYMENT = /payment|thank you|paiement|zahlung|pagamento|betaling/i;

/** One register as a statement. QIF names no currency. */
export function statementOf(register: Register, readers: Readers, options: ReadOptions, notes: Report): Statement {
  const { account, kind, records } = register;
  const all = readEach(records, (record) => rowOf(record, readers, options), notes);
  const isFlipped = showsSpendingPositive(all, kind ?? options.accountType, options);
  if (isFlipped) {
    for (const row of all) row.amountMinor = 0 - row.amountMinor;
    notes.warn("misread.turned");
  }

  const opening = records.find(({ fields }) => namesOpeningBalance(fields.P?.text));
  if (opening) notes.skip(opening, message("skipped.opening"));
  const last = spanOf(all.map((row) => row.date))?.to;
  const isComplete = opening && all.length === records.length;
  const reached = isComplete && last ? { date: last, amountMinor: sumBy(all, (row) => row.amountMinor) } : undefined;
  return {
    // Quicken files the opening balance as a transfer from the account itself.
    account: { name: meaningful(account.N?.text) ?? (opening && bracketedAccount(opening)), type: kind },
    currency: options.currency,
    currencyAssumed: true,
    rows: all.filter(({ line }) => line !== opening?.line),
    spendingSign: isFlipped ? "positive" : undefined,
    decimal: readers.amounts.mark,
    balance: statedBalance(account, readers, options) ?? reached,
  };
}

function statedBalance(account: Register["account"], readers: Readers, options: ReadOptions): Statement["balance"] {
  const date = readers.dates.read(account["/"]?.text ?? "");
  const amountMinor = readers.amounts.read(account.$?.text ?? "", options.currency);
  return date && amountMinor !== null ? { date, amountMinor } : undefined;
}

function showsSpendingPositive(rows: StatementRow[], kind: string | undefined, options: ReadOptions): boolean {
  const negative = rows.filter((row) => row.amountMinor < 0);
  // The account's remembered choice may come from its CSV files, so it does not turn round a file that needs none.
  if (negative.length * 2 > rows.length || options.spendingSign === "negative") return false;
  if (options.spendingSign === "positive") return true;
  const isPayment = (row: StatementRow) => CARD_PAYMENT.test(row.description);
  const paidWhenPositive = rows.some((row) => row.amountMinor > 0 && isPayment(row));
  return (
    kind === "credit" && !paidWhenPositive && (negative.some(isPayment) || (negative.length === 0 && rows.length > 2))
  );
}
