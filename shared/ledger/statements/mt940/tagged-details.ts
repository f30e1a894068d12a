import { accountNumber, describe, meaningful } from "../structured/description.ts";
import { type Details, keyedValues } from "./details.ts";

const DUTCH_AND_SWIFT =
  "TRTP IBAN BBAN BIC NAME REMI EREF MARF CSID CNTP ORDP BENM ULTC ULTD ULTB ADDR ISDT PURP RTRN PREF NRTX ID " +
  "ACCW OCMT CHGS EXCH SVCL FX SWOC";
const FRENCH = "LIB LCC LC2 LCS NPY NBE NPO NBU IPY IBE IPO IBU RCN REF RUM CPY CBE MMO PYO";
const TAG = new RegExp(`/(${`${DUTCH_AND_SWIFT} ${FRENCH}`.replaceAll(" ", "|")})(?=/)`);

// The tag follows at once, or after a short code for the operation.
const LONGEST_LEAD = 12;

/** Details under slashed tags, as Dutch and French banks write them: `/NAME/…/REMI/…` or `/NPY/…/LCC/…`. */
export function taggedDetails(text: string, isDebit: boolean): Details | undefined {
  const start = text.search(TAG);
  if (start < 0 || start > LONGEST_LEAD) return undefined;
  const tags = keyedValues(text, TAG);
  const parts = (tag: string) => tags.get(tag)?.slice(1).split("/") ?? [];
  const value = (tag: string) => meaningful(parts(tag).filter(Boolean).join("/"));

  // CNTP is account/BIC/name/town.
  const [account, , name] = parts("CNTP");
  const [frenchName, frenchAccount, role] = isDebit ? ["NBE", "CBE", "BENM"] : ["NPY", "CPY", "ORDP"];
  const counterparty = meaningful(name) ?? namedAfter(role, text) ?? value("NAME") ?? value(frenchName) ?? value(role);
  const remittance = value("REMI")?.replace(/^(?:USTD|STRD(?:\/CUR|\/ISO)?)(?:\/|$)/, "");
  const purpose = [value("LCC"), value("LC2"), value("LCS"), value("PYO")];
  const bankType = value("TRTP");
  const lead = /\p{L}/u.test(tags.get("") ?? "") ? tags.get("") : undefined;
  return {
    description: describe([counterparty, lead, value("LIB"), remittance, ...purpose]) || describe([bankType ?? text]),
    counterparty,
    counterpartyAccount: accountNumber(account || (value("IBAN") ?? value("BBAN") ?? value(frenchAccount))),
    reference: value("EREF") ?? value("RCN"),
    bankType,
  };
}

// Where both sides are given, each has its own NAME.
function namedAfter(role: string, text: string): string | undefined {
  const marker = `/${role}//NAME/`;
  const start = text.indexOf(marker);
  return start < 0 ? undefined : meaningful(text.slice(start + marker.length).split(TAG, 1)[0]);
}
