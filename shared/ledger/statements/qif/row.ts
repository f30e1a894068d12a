import { sumBy } from "../../../base/collections/group.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { ReadOptions, StatementRow } from "../../../base/money/statement.ts";
import type { Cell } from "../format.ts";
import { describe, meaningful } from "../structured/description.ts";
import { UnreadableField } from "../unreadable.ts";
import type { AmountReader } from "../values/amounts.ts";
import type { DateReader } from "../values/dates.ts";
import type { QifRecord } from "./records.ts";

/** How the file's dates and amounts are read. */
export interface Readers {
  dates: DateReader;
  amounts: AmountReader;
}

/** The cells that make up a record's amount: its total, or else its splits. */
export function amountCells({ fields, splits }: QifRecord): Cell[] {
  const total = fields.T ?? fields.U;
  return total ? [total] : splits;
}

/** The account that a record's category names in brackets, as a transfer's does. */
export function bracketedAccount({ fields }: QifRecord): string | undefined {
  return meaningful(/^\[([^\]]*)\]/.exec(fields.L?.text ?? "")?.[1]);
}

/** One transaction. Its splits only divide its total, so it is one row. */
export function rowOf(record: QifRecord, readers: Readers, options: ReadOptions): StatementRow {
  const { D, P, M, N, L } = record.fields;
  const date = readers.dates.read(D?.text ?? "");
  if (!date) throw new UnreadableField((D ?? record).line, D?.text, "date");

  const transferAccount = bracketedAccount(record);
  // A slash divides the category from its class.
  const category = transferAccount ? undefined : meaningful(L?.text.split("/")[0]);
  // N is a cheque's number, or a word such as ATM.
  const number = meaningful(N?.text);
  const isNumber = /\d/.test(number ?? "");
  const operation = isNumber ? undefined : number;
  return {
    line: record.line,
    date,
    amountMinor: amountOf(record, readers, options),
    currency: options.currency,
    description: describe([P?.text, M?.text]) || describe([transferAccount, category, number]),
    pending: false,
    // A money program keeps a clean payee beside its category. In a bank's export, P is the start of a raw text.
    counterparty: category && !/^(?:debit|credit)$/i.test(category) ? meaningful(P?.text) : undefined,
    reference: isNumber ? number : undefined,
    bankCategory: category,
    bankType: transferAccount ? "XFER" : operation,
  };
}

function amountOf(record: QifRecord, { amounts }: Readers, { currency }: ReadOptions): Minor {
  const cells = amountCells(record);
  if (cells.length === 0) throw new UnreadableField(record.line, undefined, "amount", currency);
  return sumBy(cells, ({ line, text }) => {
    const minor = amounts.read(text, currency);
    if (minor === null) throw new UnreadableField(line, text, "amount", currency);
    return minor;
  });
}
