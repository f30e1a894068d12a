import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Minor } from "../../../base/money/amount.ts";
import type { Currency } from "../../../base/money/currency.ts";
import { accountNumber, meaningful } from "../structured/description.ts";
import { amountOf, currencyOf, dayOf } from "../structured/fields.ts";
import { elementAt, textAt, type XmlElement } from "../xml/elements.ts";

/** The currency that an `Amt` element names. */
export function currencyIn(amount: XmlElement | undefined): Currency | undefined {
  return currencyOf(/\bCcy\s*=\s*["']\s*(\w+)/.exec(amount?.attributes ?? "")?.[1]);
}

/** The credit or debit mark of an entry, a payment or a balance: 1 for money in, -1 for money out. */
export function directionOf(element: XmlElement): 1 | -1 | undefined {
  const mark = textAt(element, "CdtDbtInd")?.toUpperCase();
  if (mark === "CRDT") return 1;
  return mark === "DBIT" ? -1 : undefined;
}

/** An `Amt` element with the sign of its mark, or null if it is unreadable. */
export function signedAmount(amount: XmlElement | undefined, direction: 1 | -1, currency: Currency): Minor | null {
  const minor = amountOf(textAt(amount), currency, "point");
  if (minor === null) return null;
  return direction < 0 ? 0 - Math.abs(minor) : minor;
}

/** The text of an element that holds a date or a timestamp. */
export function writtenDay(element: XmlElement, name: string): string | undefined {
  const choice = elementAt(element, name);
  return textAt(choice, "Dt") ?? textAt(choice, "DtTm") ?? textAt(choice);
}

/** The day of an element that holds a date or a timestamp. */
export function dayAt(element: XmlElement, name: string): IsoDate | undefined {
  return dayOf(writtenDay(element, name));
}

/** An account's IBAN, or the bank's own number for it. */
export function numberOf(account: XmlElement | undefined): string | undefined {
  const id = elementAt(account, "Id");
  const other = textAt(id, "Othr", "Id") ?? textAt(id, "BBAN") ?? textAt(id, "PrtryAcct", "Id");
  return accountNumber(textAt(id, "IBAN") ?? other);
}

/** The code of an entry's or a payment's operation: ISO 20022's, such as `PMNT/CCRD/CWDL`, else the bank's own. */
export function bankTypeOf(element: XmlElement): string | undefined {
  const domain = elementAt(element, "BkTxCd", "Domn");
  const levels = [textAt(domain, "Cd"), textAt(domain, "Fmly", "Cd"), textAt(domain, "Fmly", "SubFmlyCd")];
  // In Germany's `NTRF+116+7002+000`, the parts after the business code are the bank's bookkeeping.
  const own = textAt(element, "BkTxCd", "Prtry", "Cd")?.split("+", 2).join("+");
  return meaningful(levels.filter(Boolean).join("/")) ?? meaningful(own);
}
