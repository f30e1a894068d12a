import { meaningful } from "../structured/description.ts";
import { elementAt, textAt, type XmlElement } from "../xml/elements.ts";
import { numberOf } from "./values.ts";

/** One side of a payment. */
export interface Party {
  name?: string;
  /** Whom the payment is really for or from, such as the shop behind a card processor. */
  ultimate?: string;
  account?: string;
}

/** The side of a payment that is not the account's owner. */
export function otherParty(payment: XmlElement, paidByOwner: boolean, ownAccount: string | undefined): Party {
  const parties = elementAt(payment, "RltdPties");
  const expected = partyOf(parties, paidByOwner ? "Cdtr" : "Dbtr");
  if (expected.account ? expected.account !== ownAccount : (expected.name ?? expected.ultimate)) return expected;
  // Banks disagree on who is the debtor of a refund, and some give every counterparty the same role.
  const opposite = partyOf(parties, paidByOwner ? "Dbtr" : "Cdtr");
  return opposite.account && opposite.account !== ownAccount ? opposite : expected;
}

function partyOf(parties: XmlElement | undefined, role: "Cdtr" | "Dbtr"): Party {
  return {
    name: nameOf(elementAt(parties, role)),
    ultimate: nameOf(elementAt(parties, `Ultmt${role}`)),
    account: numberOf(elementAt(parties, `${role}Acct`)),
  };
}

// From version 7 on, a party is wrapped in `Pty`, or is a bank.
function nameOf(party: XmlElement | undefined): string | undefined {
  return meaningful(textAt(party, "Nm") ?? textAt(party, "Pty", "Nm") ?? textAt(party, "Agt", "FinInstnId", "Nm"));
}
