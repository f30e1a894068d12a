import { oneLine } from "../../../base/text/words.ts";
import { accountNumber, type Details, describe, joinWrapped, meaningful } from "../structured/description.ts";

const LABEL = /\b(IBAN|BIC|NAAM|OMSCHRIJVING|KENMERK|MACHTIGING|INCASSANT): /i;
const LINE_WIDTH = 65;

/** What the lines of a `:86:` field say of their row, in whichever of three styles the bank writes them. */
export function detailsOf(lines: string[], isDebit: boolean): Details {
  const unbroken = lines.join("");
  return numberedDetails(unbroken) ?? taggedDetails(unbroken, isDebit) ?? freeDetails(lines);
}

function freeDetails(lines: string[]): Details {
  const description = oneLine(joinWrapped(lines, LINE_WIDTH));
  const labelled = new Map([...keyedValues(description, LABEL)].map(([label, text]) => [label.toUpperCase(), text]));
  return {
    description,
    counterparty: meaningful(labelled.get("NAAM")),
    counterpartyAccount: accountNumber(labelled.get("IBAN")?.match(/^[A-Z]{2}\d\d[A-Z\d]{10,30}\b/)?.[0]),
  };
}

/** The values of a text that `marker` divides, by the key that it captures. What comes before the first is under "". */
function keyedValues(text: string, marker: RegExp): Map<string, string> {
  const [lead = "", ...rest] = text.split(marker);
  const values = new Map([["", lead]]);
  for (let index = 0; index < rest.length; index += 2) {
    const key = rest[index] as string;
    const earlier = values.get(key);
    values.set(key, `${earlier ? `${earlier} ` : ""}${rest[index + 1]}`);
  }
  return values;
}

const NUMBERED_START = /^\s*(?:\w{3,4} ?|\d{6})?([?~<>^])\d\d/;
const SUBFIELD_WIDTH = 27;
const PURPOSE = "20 21 22 23 24 25 26 27 28 29 60 61 62 63 64 65".split(" ");
const SEPA_KEY = /(EREF|KREF|MREF|CRED|DEBT|COAM|OAMT|SVWZ|ABWA|ABWE|IBAN|BIC|PURP)\+/;

/** Details in numbered subfields, as German and central European banks write them: `166?00GUTSCHRIFT?20…?32NAME`. */
function numberedDetails(text: string): Details | undefined {
  const separator = NUMBERED_START.exec(text)?.[1];
  if (!separator) return undefined;
  const subfields = keyedValues(text, new RegExp(`\\${separator}(\\d\\d)`));
  const joined = (keys: string[]) =>
    joinWrapped(
      keys.flatMap((key) => subfields.get(key) ?? []),
      SUBFIELD_WIDTH,
    );

  const sepa = keyedValues(joined(PURPOSE), SEPA_KEY);
  const name = meaningful(joined(["32", "33"]));
  const ultimate = meaningful(sepa.get("ABWE") ?? sepa.get("ABWA"));
  const bankType = meaningful(subfields.get("00"));
  return {
    description: describe([name, ultimate, sepa.get(""), sepa.get("SVWZ"), bankType]),
    counterparty: name ?? ultimate,
    counterpartyAccount: accountNumber(subfields.get("38") ?? subfields.get("31") ?? sepa.get("IBAN")),
    reference: meaningful(sepa.get("EREF")),
    bankType,
  };
}

const DUTCH_AND_SWIFT =
  "TRTP IBAN BBAN BIC NAME REMI EREF MARF CSID CNTP ORDP BENM ULTC ULTD ULTB ADDR ISDT PURP RTRN PREF NRTX ID " +
  "ACCW OCMT CHGS EXCH SVCL FX SWOC";
const FRENCH = "LIB LCC LC2 LCS NPY NBE NPO NBU IPY IBE IPO IBU RCN REF RUM CPY CBE MMO PYO";
const TAG = new RegExp(`/(${`${DUTCH_AND_SWIFT} ${FRENCH}`.replaceAll(" ", "|")})(?=/)`);

// The tag follows at once, or after a short code for the operation.
const LONGEST_LEAD = 12;

/** Details under slashed tags, as Dutch and French banks write them: `/NAME/…/REMI/…` or `/NPY/…/LCC/…`. */
function taggedDetails(text: string, isDebit: boolean): Details | undefined {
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
