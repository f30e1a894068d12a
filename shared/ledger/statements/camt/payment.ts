import type { StatementRow } from "../../../base/money/statement.ts";
import { describe, joinWrapped, meaningful } from "../structured/description.ts";
import { childrenNamed, elementAt, textAt, type XmlElement } from "../xml/elements.ts";
import { bankTypeOf } from "./bank-type.ts";
import { otherParty } from "./parties.ts";

/** What one payment in an entry says of itself. */
export type PaymentText = Pick<
  StatementRow,
  "description" | "counterparty" | "counterpartyAccount" | "reference" | "bankType"
>;

const REMITTANCE_WIDTH = 140;

/** The names, texts and codes of a `TxDtls` element. */
export function paymentText(payment: XmlElement, paidByOwner: boolean, ownAccount: string | undefined): PaymentText {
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
