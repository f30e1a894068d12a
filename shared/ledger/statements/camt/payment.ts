import { type Details, describe, joinWrapped, meaningful } from "../structured/description.ts";
import { childrenNamed, elementAt, textAt, type XmlElement } from "../xml/elements.ts";
import { bankTypeOf, numberOf } from "./values.ts";

const REMITTANCE_WIDTH = 140;

/** The names, texts and codes of a `TxDtls` element. */
export function paymentText(payment: XmlElement, paidByOwner: boolean, ownAccount: string | undefined): Details {
  const { name, ultimate, account } = otherParty(payment, paidByOwner, ownAccount);
  const references = elementAt(payment, "Refs");
  const returned = textAt(payment, "RtrInf", "AddtlInf");
  return {
    description: describe([ultimate, name, remittanceOf(payment), textAt(payment, "AddtlTxInf"), returned]),
    counterparty: ultimate ?? name,
    counterpartyAccount: account,
    reference:
      meaningful(textAt(references, "AcctSvcrRef")) ??
      meaningful(textAt(references, "Prtry", "Ref")) ??
      meaningful(textAt(references, "TxId")) ??
      meaningful(textAt(references, "EndToEndId")),
    bankType: bankTypeOf(payment),
  };
}

function remittanceOf(payment: XmlElement): string {
  const remittance = elementAt(payment, "RmtInf");
  const lines = childrenNamed(remittance, "Ustrd").map(({ text }) => text);
  if (lines.some((line) => line.trim())) return joinWrapped(lines, REMITTANCE_WIDTH);
  const structured = childrenNamed(remittance, "Strd").flatMap((block) => [
    ...childrenNamed(block, "AddtlRmtInf").map(({ text }) => text.trim()),
    textAt(block, "CdtrRefInf", "Ref") ?? textAt(block, "RfrdDocInf", "Nb") ?? "",
  ]);
  // Swiss banks pass processing flags, such as ?REJECT?0, as remittance text.
  return structured.filter((text) => !text.startsWith("?")).join(" ");
}

/** One side of a payment. */
interface Party {
  name?: string;
  /** Whom the payment is really for or from, such as the shop behind a card processor. */
  ultimate?: string;
  account?: string;
}

/** The side of a payment that is not the account's owner. */
function otherParty(payment: XmlElement, paidByOwner: boolean, ownAccount: string | undefined): Party {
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
