// A long look-behind comes after its word: in front, it would be tried at every place of every text.

// Labels that come before the other party's name, in SEPA, ACH and card texts.
const PARTY_LABEL = new RegExp(
  [
    "/(?:NAME|BEN|FRM)/?",
    String.raw`(?<= )/DE\b`,
    String.raw`\b(?:naam|de|pour|orig co name|orig|bnf|b/o|beneficiario|ordinante|mittente|creditore|auftraggeber|empf(?:ä|ae)nger) ?:`,
    String.raw`\bABW[AE]\+`,
    String.raw`\b(?:a favore di|presso|c/o|esercente|disposto da)\b`,
    String.raw`\bda\b(?<=^(?:bonifico|accredito)\b.{0,122})(?! voi)`,
    String.raw`\bfrom\b(?<=^faster payments? receipt\b.{0,64})`,
  ].join("|"),
  "i",
);

// Labels after which the name is over.
const OTHER_LABEL = new RegExp(
  [
    // The account holder's own name goes with its label.
    String.raw`\b(?:indn|ind name) ?:(?:[^:]{0,40}?(?=\bco id)|[^|:]{0,40})`,
    // So do the sender's number and the class of the entry.
    String.raw`\bco id ?:[^ ]{0,12} ?(?:ppd|ccd|web|tel)\b`,
    "/(?:REMI|EREF|MARF|CSID|IBAN|BIC|TRTP|ORDP|ADDR|MOTIF|LIB|REF|RUM|ID)\\b/?",
    String.raw`\b(?:EREF|KREF|MREF|CRED|DEBT|SVWZ|IBAN|BIC)[+:]`,
    String.raw`\b(?:des|bnf bk|snd bk|(?:co |orig |web |ppd |ccd |ind )?id|co entry descr|desc date|memo|omschrijving|kenmerk|machtiging|buchungstext) ?:`,
    String.raw`\b(?:ref|reference|referenz|conf|confirmation|motif|causale|verwendungszweck|mandat[eo]?|ech(?! (?:de )?pr[eê]t)|rum|cro|trn|iban)\b[:#.]?`,
    String.raw`\bper\b(?<=^(?:bonifico|accredito)\b.{0,163})`,
    "//",
    // Apple Cash appends its own address.
    String.raw`\b1 ?infinite ?loop.*`,
  ].join("|"),
  "gi",
);

// PayPal and its like name the real shop inside their own text.
const SHOP_LABEL = /\b(?:ihr einkauf bei|your purchase at|votre achat chez|il tuo acquisto presso)\b(?= *\p{L})/iu;

/** Parts a masked description into the other `party` and the `rest`. The bank's own `counterparty` field comes first. */
export function readFields(description: string, counterparty: string): { party: string; rest: string } {
  const shop = SHOP_LABEL.exec(description);
  if (!shop && /\p{L}{2}/u.test(counterparty))
    return { party: unlabelled(counterparty), rest: unlabelled(description) };

  const label = shop ?? PARTY_LABEL.exec(description);
  const text = unlabelled(description);
  if (!label) return { party: text, rest: "" };
  return { party: unlabelled(description.slice(label.index + label[0].length)), rest: text };
}

function unlabelled(text: string): string {
  return text.replace(OTHER_LABEL, "|");
}
