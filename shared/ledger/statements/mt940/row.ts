import type { Currency } from "../../../base/money/currency.ts";
import type { StatementRow } from "../../../base/money/statement.ts";
import { describe, meaningful } from "../structured/description.ts";
import { amountOf } from "../structured/fields.ts";
import { UnreadableField } from "../unreadable.ts";
import { entryDate, swiftDate } from "./dates.ts";
import { detailsOf } from "./details.ts";
import type { Field } from "./fields.ts";

/** A `:61:` statement line, and the lines of the fields that describe it. */
export interface Entry {
  field: Field;
  details: string[];
}

// Value date, entry date, mark, the currency's last letter, amount, type, references.
const STATEMENT_LINE =
  /^(\d{6})(?:(?:\d\d)?(\d{4})| {4})?([RE]?[CD])[A-Z]? ?(\d[\d.,]{0,20}) ?([NFS].{0,3}|[A-Z][A-Z\d ]{3})(.*)$/;
const ACCOUNT = /^(?:[A-Z]{2}\d\d[A-Z\d]{10,30}|P?\d{7,10})$/;

/** One entry as a row, dated by its entry date if it has one. */
export function rowOf({ field, details }: Entry, currency: Currency): StatementRow {
  const [first = "", ...more] = field.lines.map((line) => line.trim());
  const [, value = "", entry, mark, written, type = "", references = ""] = STATEMENT_LINE.exec(first) ?? [];
  if (!mark) throw new UnreadableField(field.line, first, "swift");
  const valueDate = swiftDate(value);
  const date = valueDate && entry && entry !== "0000" ? entryDate(entry, valueDate) : valueDate;
  if (!date) throw new UnreadableField(field.line, value + (entry ?? ""), "date");
  const size = amountOf(written, currency, "comma");
  if (size === null) throw new UnreadableField(field.line, written, "amount", currency);

  // RC undoes a credit, so it takes money out.
  const isDebit = mark.endsWith("D") !== mark.startsWith("R");
  const told = detailsOf(details, isDebit);
  const [ownReference = "", bankReference] = references.split("//");
  // Some banks put a name there, or a word such as EREF.
  const numbered = /\d/.test(ownReference) ? meaningful(ownReference) : undefined;
  const supplement = more.join(" ");
  const account = ACCOUNT.test(supplement) ? supplement : undefined;
  const bankType = told.bankType ?? meaningful(type);
  return {
    line: field.line,
    date,
    otherDate: valueDate,
    amountMinor: isDebit ? 0 - size : size,
    currency,
    description:
      describe([told.description, isProse(supplement) ? supplement : ""]) || describe([ownReference, bankType]),
    pending: mark.startsWith("E"),
    counterparty: told.counterparty,
    counterpartyAccount: told.counterpartyAccount ?? account,
    reference: meaningful(bankReference) ?? told.reference ?? numbered,
    bankType,
  };
}

// The line under `:61:` holds words at some banks, and only numbers or /CODES/ at others.
function isProse(text: string): boolean {
  return !text.startsWith("/") && !ACCOUNT.test(text) && /\p{L}{3}/u.test(text);
}
