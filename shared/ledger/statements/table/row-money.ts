import { memoize } from "../../../base/collections/memoize.ts";
import { type Message, message } from "../../../base/messages/message.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { shorten } from "../../../base/text/words.ts";
import { minorOf, roundedMinorOf } from "../values/amounts.ts";
import { currenciesMarked } from "../values/currency-marks.ts";
import { type DecimalMark, type WrittenNumber, writtenNumber } from "../values/written-number.ts";
import { type Column, most } from "./columns.ts";
import { currencyInHeader, type MoneyColumns } from "./money-columns.ts";
import type { Plan } from "./plans.ts";
import { cellAt, isBlank, type Row } from "./row.ts";
import { type Side, sideOf, signedAs } from "./row-words.ts";

/** A row's money, with the sign that the file gives it. */
export interface RowMoney {
  amount: Minor;
  /** What the bank charged on top; negative when it gave a fee back. */
  fee: Minor;
  /** Debit or credit, where the row says so in words. */
  side: Side | undefined;
  hasPlus: boolean;
  balance: Minor | null;
  isRounded?: boolean;
  currency: Currency;
  currencyAssumed: boolean;
}

/** The currency to take for a row that names none. */
export interface Fallback {
  currency: Currency;
  isAssumed: boolean;
}

/** Reads a row's money, or says why it cannot be read. */
export type MoneyReader = (row: Row, fallback: Fallback) => RowMoney | Message;

export const NO_AMOUNT = message("unreadable.no_amount");

/** Reads rows by one plan. */
export function moneyReader(plan: Plan, columns: MoneyColumns, mark: DecimalMark): MoneyReader {
  const toMinor = columns.isRounded ? roundedMinorOf : minorOf;
  const sideIn = memoize(sideOf);
  const marked = memoize(currenciesMarked);
  const headerMark = memoize(currencyInHeader);
  const charges = plan.fee?.values.filter((value) => /[1-9]/.test(value)) ?? [];
  const feeFactor = most(charges, (value) => writtenNumber(value)?.sign === "-") ? -1 : 1;

  function currencyOf(row: Row, column: Column, number: WrittenNumber, fallback: Fallback): Fallback {
    if (!number.currencyMark && !columns.currency && !headerMark(column)) return fallback;
    let shared: Currency[] | undefined;
    for (const text of [number.currencyMark, headerMark(column), cellAt(row, columns.currency)]) {
      const codes = text ? marked(text) : [];
      if (codes.length === 1) return { currency: codes[0] as Currency, isAssumed: false };
      if (codes.length > 1) shared = codes;
    }
    return !shared || shared.includes(fallback.currency)
      ? fallback
      : { currency: shared[0] as Currency, isAssumed: false };
  }

  function optional(row: Row, column: Column | undefined, currency: Currency): Minor | null {
    const number = column && writtenNumber(cellAt(row, column));
    return number ? toMinor(number, mark, currency) : null;
  }

  return (row, fallback) => {
    let money: RowMoney | undefined;
    for (const { column, factor } of plan.parts) {
      const text = cellAt(row, column);
      if (isBlank(text)) continue;
      const number = writtenNumber(text);
      if (!number) return message("unreadable.amount", { text: shorten(text, 40) });
      const { currency, isAssumed } = currencyOf(row, column, number, fallback);
      const minor = toMinor(number, mark, currency);
      if (minor === null) return message("unreadable.amount_in", { text, currency });
      if (money && minor === 0) continue;
      if (money?.amount && money.currency !== currency) return message("unreadable.two_currencies");
      const amount = plan.isSided && number.side ? signedAs(number.side, minor) : minor * factor;
      money = {
        amount: (money?.amount ?? 0) + amount,
        fee: 0,
        side: number.side ?? sideIn(cellAt(row, columns.direction)),
        hasPlus: number.sign === "+",
        balance: optional(row, plan.balance, currency),
        isRounded: columns.isRounded,
        currency,
        currencyAssumed: isAssumed,
      };
    }
    if (money && money.balance !== null && plan.isBalanceBefore) money.balance += money.amount;
    const feeText = cellAt(row, plan.fee);
    if (!money || isBlank(feeText)) return money ?? NO_AMOUNT;
    const fee = optional(row, plan.fee, money.currency);
    if (fee === null) return message("unreadable.fee", { text: shorten(feeText, 40) });
    money.fee = fee * feeFactor;
    return money;
  };
}
