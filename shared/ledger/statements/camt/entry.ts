import { sumBy } from "../../../base/collections/group.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import type { StatementRow } from "../../../base/money/statement.ts";
import { type Details, describe, meaningful } from "../structured/description.ts";
import { dayOf } from "../structured/fields.ts";
import { UnreadableField } from "../unreadable.ts";
import { childrenNamed, elementAt, textAt, type XmlElement } from "../xml/elements.ts";
import { paymentText } from "./payment.ts";
import { bankTypeOf, currencyIn, dayAt, directionOf, signedAmount, writtenDay } from "./values.ts";

/** What the entries of one statement share. */
export interface EntryContext {
  currency: Currency;
  ownAccount: string | undefined;
  /** The day of the report, for a pending entry that has none yet. */
  createdOn: string | undefined;
}

// Enough to recognise a batch by, where its payments cannot be told apart.
const PAYMENTS_DESCRIBED = 5;

/** An entry's status code, such as `BOOK`. From version 7 on it is nested. */
export function statusOf(entry: XmlElement): string {
  return (textAt(entry, "Sts", "Cd") ?? textAt(entry, "Sts") ?? "BOOK").toUpperCase();
}

/** The rows of an `Ntry` element: one for each payment if their amounts add up to it, else one for the whole. */
export function rowsOf(entry: XmlElement, context: EntryContext): StatementRow[] {
  const direction = directionOf(entry);
  if (!direction) throw new UnreadableField(entry.line, textAt(entry, "CdtDbtInd"), "mark");
  const whole = wholeRow(entry, direction, context);
  const payments = childrenNamed(entry, "NtryDtls").flatMap((details) => childrenNamed(details, "TxDtls"));
  const isReversal = /^(?:true|1)$/i.test(textAt(entry, "RvslInd") ?? "");

  function textOf(payment: XmlElement): Details {
    // The mark gives the sign even of a reversal, but its parties keep the roles of the payment that it undoes.
    const undoes = isReversal || elementAt(payment, "RtrInf") !== undefined;
    const isDebit = (directionOf(payment) ?? direction) === -1;
    return paymentText(payment, isDebit !== undoes, context.ownAccount);
  }

  const amounts = payments.length > 1 ? payments.map((payment) => shareOf(payment, direction, whole.currency)) : [null];
  if (!amounts.includes(null) && sumBy(amounts, Number) === whole.amountMinor) {
    return payments.map((payment, index) => {
      const text = textOf(payment);
      return {
        ...whole,
        ...text,
        line: payment.line,
        amountMinor: amounts[index] as Minor,
        description: text.description || whole.description || (whole.bankType ?? ""),
        reference: text.reference ?? whole.reference,
        bankType: text.bankType ?? whole.bankType,
      };
    });
  }

  const texts = payments.slice(0, PAYMENTS_DESCRIBED).map(textOf);
  const single = texts.every((text) => text.counterparty === texts[0]?.counterparty) ? texts[0] : undefined;
  const bankType = single?.bankType ?? whole.bankType;
  const description = describe([...texts.map((text) => text.description), whole.description]) || (bankType ?? "");
  return [Object.assign(whole, single, { description, bankType, reference: whole.reference ?? single?.reference })];
}

function wholeRow(entry: XmlElement, direction: 1 | -1, context: EntryContext): StatementRow {
  const amount = elementAt(entry, "Amt");
  const currency = currencyIn(amount) ?? context.currency;
  const amountMinor = signedAmount(amount, direction, currency);
  if (amountMinor === null) throw new UnreadableField((amount ?? entry).line, textAt(amount), "amount", currency);
  const pending = statusOf(entry) === "PDNG";
  const written =
    writtenDay(entry, "BookgDt") ?? writtenDay(entry, "ValDt") ?? (pending ? context.createdOn : undefined);
  const date = dayOf(written);
  if (!date) throw new UnreadableField(entry.line, written, "booking");
  return {
    line: entry.line,
    date,
    otherDate: dayAt(entry, "ValDt"),
    amountMinor,
    currency,
    description: meaningful(textAt(entry, "AddtlNtryInf")) ?? "",
    pending,
    reference: meaningful(textAt(entry, "AcctSvcrRef")) ?? meaningful(textAt(entry, "NtryRef")),
    bankType: bankTypeOf(entry),
  };
}

/** A payment's part of its entry, if the file states it in the entry's currency. */
function shareOf(payment: XmlElement, direction: 1 | -1, currency: Currency): Minor | null {
  const detailed = ["TxAmt", "CntrValAmt", "InstdAmt"].map((name) => elementAt(payment, "AmtDtls", name, "Amt"));
  const amount = [elementAt(payment, "Amt"), ...detailed].find(
    (candidate) => candidate && (currencyIn(candidate) ?? currency) === currency,
  );
  return signedAmount(amount, directionOf(payment) ?? direction, currency);
}
