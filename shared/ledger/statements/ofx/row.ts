import { roundHalfAway } from "../../../base/money/amount.ts";
import { type Currency, exponentOf } from "../../../base/money/currency.ts";
import type { StatementRow } from "../../../base/money/statement.ts";
import { accountNumber, describe, meaningful } from "../structured/description.ts";
import { amountOf, currencyOf, dayOf } from "../structured/fields.ts";
import { UnreadableField } from "../unreadable.ts";
import type { DecimalMark } from "../values/written-number.ts";
import { fieldOf, type OfxRecord } from "./document.ts";

/** What the rows of one statement share. */
export interface RowContext {
  currency: Currency;
  decimalMark: DecimalMark;
}

/** One transaction, booked or pending. */
export function rowOf(record: OfxRecord, context: RowContext): StatementRow {
  const otherWritten = fieldOf(record, "DTUSER") ?? fieldOf(record, "DTTRAN") ?? fieldOf(record, "DTAVAIL");
  const written = fieldOf(record, "DTPOSTED") ?? otherWritten;
  const date = dayOf(written);
  if (!date) throw new UnreadableField(record.line, written, "posting");

  const { amountMinor, currency } = moneyOf(record, context);
  const bankType = fieldOf(record, "TRNTYPE")?.toUpperCase();
  const name = describe([record.NAME, record.EXTDNAME, record.PAYEE]);
  const cheque = meaningful(record.CHECKNUM);
  const sic = fieldOf(record, "SIC") ?? "";
  return {
    line: record.line,
    date,
    otherDate: dayOf(otherWritten),
    amountMinor,
    currency,
    description: describe([name, record.MEMO]) || describe([bankType, cheque]),
    pending: record.tag === "STMTTRNP" || bankType === "HOLD",
    // Outside PAYEE, NAME is the start of the bank's own text: as often "CARD PURCHASE" as someone's name.
    counterparty: record.PAYEE === undefined ? undefined : meaningful(name),
    counterpartyAccount: accountNumber(record.ACCTID),
    reference: meaningful(record.FITID) ?? meaningful(record.REFNUM) ?? cheque,
    mcc: /^0*[1-9]\d{2,3}$/.test(sic) ? sic.padStart(4, "0").slice(-4) : undefined,
    bankCategory: meaningful(record.CATEGORY),
    bankType,
  };
}

/** The currency that a row's amount is written in, when it is not the account's. Under ORIGCURRENCY it is converted. */
export function foreignCurrency(record: OfxRecord, accountCurrency: Currency): Currency | undefined {
  if (record.CURRENCY === undefined || record.ORIGCURRENCY !== undefined) return undefined;
  const stated = currencyOf(record.CURSYM ?? record.CURRENCY);
  return stated === accountCurrency ? undefined : stated;
}

/** How much of the account's currency one unit of the row's is worth; NaN if the row does not say. */
export function rateOf(record: OfxRecord): number {
  return Number(fieldOf(record, "CURRATE")?.replace(",", "."));
}

function moneyOf(record: OfxRecord, context: RowContext): Pick<StatementRow, "amountMinor" | "currency"> {
  const foreign = foreignCurrency(record, context.currency);
  const currency = foreign ?? context.currency;
  const written = fieldOf(record, "TRNAMT");
  const amountMinor = amountOf(written, currency, context.decimalMark);
  if (amountMinor === null) throw new UnreadableField(record.line, written, "amount", currency);
  if (!foreign) return { amountMinor, currency };

  const rate = rateOf(record);
  const exact = amountMinor * rate * 10 ** (exponentOf(context.currency) - exponentOf(foreign));
  const converted = roundHalfAway(Number(exact.toPrecision(15)));
  if (rate > 0 && Number.isSafeInteger(converted)) return { amountMinor: converted, currency: context.currency };
  return { amountMinor, currency };
}
