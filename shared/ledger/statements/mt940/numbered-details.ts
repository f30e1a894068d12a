import { accountNumber, describe, joinWrapped, meaningful } from "../structured/description.ts";
import { type Details, keyedValues } from "./details.ts";

const START = /^\s*(?:\w{3,4} ?|\d{6})?([?~<>^])\d\d/;
const SUBFIELD_WIDTH = 27;
const PURPOSE = "20 21 22 23 24 25 26 27 28 29 60 61 62 63 64 65".split(" ");
const SEPA_KEY = /(EREF|KREF|MREF|CRED|DEBT|COAM|OAMT|SVWZ|ABWA|ABWE|IBAN|BIC|PURP)\+/;

/** Details in numbered subfields, as German and central European banks write them: `166?00GUTSCHRIFT?20…?32NAME`. */
export function numberedDetails(text: string): Details | undefined {
  const separator = START.exec(text)?.[1];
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
