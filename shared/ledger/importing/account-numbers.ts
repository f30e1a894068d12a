import type { Statement } from "../../base/money/statement.ts";
import type { KnownAccount } from "./known-accounts.ts";

const IBAN = /^[A-Z]{2}\d{2}[A-Z0-9]{11,30}$/;
// These countries' IBANs put two check digits after the account's own number.
const ENDS_WITH_KEY = /^(FR|MC|PT|SI|ME|RS|BA|MK|TN)/;
const MASK = /XX|[*•#…]|\.\./;

/** Whether a statement's number is one that the account has had. Null if either has none. */
export function hasNumberOf(account: KnownAccount, { account: said }: Statement): boolean | null {
  const earlier = account.records.map(({ details }) => details.account).filter(({ number }) => isNumber(number));
  if (!isNumber(said.number) || earlier.length === 0) return null;
  // Credit unions give a member's checking and savings accounts one number.
  return earlier.some(
    ({ number = "", type }) => sameNumber(number, said.number ?? "") && (!type || !said.type || type === said.type),
  );
}

/** Whether two numbers can name one account: formats give the IBAN, the bank's own number or its last digits. */
export function sameNumber(a: string, b: string): boolean {
  const [shorter = "", longer = ""] = [a, b].map(visiblePart).sort((x, y) => x.length - y.length);
  if (shorter === longer) return shorter !== "" || a === b;
  const digits = shorter.replace(/^0+/, "");
  if (IBAN.test(longer) && digits.length >= 6) {
    return longer.endsWith(digits) || (ENDS_WITH_KEY.test(longer) && longer.slice(0, -2).endsWith(digits));
  }
  return (shorter.length >= 4 && longer.endsWith(shorter)) || digits === longer.replace(/^0+/, "");
}

/** The end of a number, which is enough to tell the user which one is meant. */
export function endOf(number: string): string {
  return visiblePart(number).slice(-4);
}

function visiblePart(number: string): string {
  const afterMask = number.toUpperCase().split(MASK).at(-1) ?? "";
  return afterMask.replace(/^X(?=\d+$)|[^A-Z0-9]/g, "");
}

// A number that is all zeros or all masked says nothing.
function isNumber(number = ""): boolean {
  return /[^0X*•#….]/i.test(number);
}
