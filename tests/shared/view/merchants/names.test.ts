import { describe, expect, test } from "vitest";
import { recognised } from "../../../support/recognised.ts";

const merchantOf = (description, facts) => recognised(description, facts).merchant;
const EUR = { currency: "EUR" };
const GBP = { currency: "GBP" };

describe("a name is cleaned of the bank's codes", () => {
  test.each([
    ["PURCHASE AUTHORIZED ON 03/14 NIGHT HERON DINER AUBURN CA S384073 CARD 4417", "Night Heron Diner", {}],
    ["CHECKCARD 0314 VELLMOOR WORKS SAN MATEO CA 24692163073100", "Vellmoor Works", {}],
    ["SQ *MOTH AND KETTLE CAFE Portland OR", "Moth and Kettle Cafe", {}],
    ["TST* QUARREL HOUSE - 00012", "Quarrel House", {}],
    ["PAYPAL *VELLMOOR 4029357733", "Vellmoor", {}],
    ["GLIMMERVALE DES:BILLPAY ID:88213 INDN:ADA QUILL CO ID:99120 PPD", "Glimmervale", {}],
    ["ORIG CO NAME:GLIMMERVALE ORIG ID:99120 DESC DATE:260301 IND NAME:ADA QUILL", "Glimmervale", {}],
    ["CARD PAYMENT TO VELLMOOR LTD,12.40 GBP, RATE 1.00/GBP ON 14-03-2026", "Vellmoor", GBP],
    ["VELLMOOR WORKS CD 4417 14MAR26", "Vellmoor Works", GBP],
    ["DIRECT DEBIT PAYMENT TO POTTERBY WATER REF 8821, MANDATE NO 0004", "Potterby Water", GBP],
    ["Zettle_*Crumbwell Bakery    London   GBR", "Crumbwell Bakery", GBP],
    ["CARTE X4417 14/03 BOULANGERIE MIEDOR PARIS 11", "Boulangerie Miedor", EUR],
    ["FACTURE CARTE DU 140326 L'EPICERIE PLUMEROC CARTE 4974XXXXXXXX4417", "L'Epicerie Plumeroc", EUR],
    ["PAIEMENT CB 1403 NANTES LE BISTROT MIEDOR CARTE 4417", "Le Bistrot Miedor", EUR],
    ["LOHN / GEHALT Moosbach GmbH", "Moosbach", { ...EUR, amountMinor: 210_000 }],
    ["FASTER PAYMENTS RECEIPT REF.DINNER FROM A QUILL", "A Quill", GBP],
    ["Overdraft Item Fee For Activity Of 03-14", "Overdraft Item Fee", {}],
    ["BEA NR:XXX4417 14.03.26/12.41 VELDSPAAT FIL. 55 KATWIJK,PAS123", "Veldspaat", EUR],
    ["PRLV SEPA VERVENNE SAS ECH/140326 ID EMETTEUR/FR12ZZZ123456 MDT/88213", "Vervenne", EUR],
    ["PRELEVEMENT EUROPEEN 88213 DE: VERVENNE ID: FR12ZZZ123456 MOTIF: FACTURE", "Vervenne", EUR],
    ["PAGAMENTO POS 14/03/2026 ORE 12:41 CARTA 4417 PRESSO TRATTORIA LUNAFOSCA MILANO", "Trattoria Lunafosca", EUR],
    ["ADDEBITO DIRETTO SDD A FAVORE DI LUNAFOSCA S.R.L. MANDATO 88213", "Lunafosca", EUR],
    ["Kartenzahlung Apotheke Farnblick//Kassel/DE 2026-03-14T12:41:07 Karte 1", "Apotheke Farnblick", EUR],
    ["SEPA-Basislastschrift Moosbach GmbH & Co. KG EREF+88213 MREF+M-17 SVWZ+Rechnung", "Moosbach", EUR],
    ["/TRTP/SEPA OVERBOEKING/IBAN/NL91ABNA0417164300/BIC/ABNANL2A/NAME/Veldspaat BV/REMI/88213", "Veldspaat", EUR],
    ["BEA, Betaalpas Bakkerij Veldspaat,PAS123 NR:CT8821, 14.03.26/12:41", "Bakkerij Veldspaat", EUR],
  ])("%s", (description, name, facts) => {
    expect(merchantOf(description, facts).name).toBe(name);
  });

  test("the counterparty names the merchant, unless it only carried the money", () => {
    expect(merchantOf("Rechnung 88213", { ...EUR, counterparty: "Moosbach GmbH" }).name).toBe("Moosbach");
    const paypal = { ...EUR, counterparty: "PayPal Europe S.a.r.l. et Cie S.C.A" };
    expect(merchantOf("PP.4417.PP . Moosbach, Ihr Einkauf bei Moosbach", paypal).name).toBe("Moosbach");
    expect(merchantOf("PP.4417.PP", paypal).name).toBe("PayPal");
  });
});

describe("a key", () => {
  test.each([
    ["WAL-MART #1182", "WM SUPERCENTER #77 TULSA OK", "Walmart.com 8009256278"],
    ["AMZN Mktp US*2K4AB1CD0", "Amazon.com*MK12X88Q2", "AMAZON MARKETPLACE"],
    ["MCDONALD'S F1182", "Mc Donalds 77", "POS DEBIT MCDONALDS"],
    ["Café Pluviose", "CB CAFE PLUVIOSE 14/03", "SUMUP *CAFE PLUVIOSE LYON"],
    ["FERNHOLLOW GROCER #12 AUBURN CA", "Fernhollow Grocer Northgate", "THE FERNHOLLOW GROCER LLC"],
    ["ZELLE TO ADA QUILL ON 03/14 REF # PP0RT88213", "Zelle payment from Quill Ada 88213"],
  ])("is the same for every spelling and branch of %s", (...spellings) => {
    expect(new Set(spellings.map((text) => merchantOf(text).key)).size).toBe(1);
  });

  test.each([
    ["PAYPAL *VELLMOOR", "PAYPAL *QUARREL"],
    ["UBER *TRIP", "UBER *EATS"],
    ["CAFE DE PARIS", "CAFE DE LYON"],
    ["PHARMACIE DU PORT", "PHARMACIE DU PARC"],
    ["STUDIO 54", "STUDIO 17"],
    ["CITY OF AUSTIN", "CITY OF DALLAS"],
    ["ONLINE TRANSFER TO SAV XXXX4417", "ONLINE TRANSFER TO SAV XXXX9902"],
    ["VIR SEPA FR7630006000011234567890189", "VIR SEPA FR7630006000011234567890771"],
    ["電気料", "水道料"],
  ])("keeps %s apart from %s", (one, other) => {
    expect(merchantOf(one).key).not.toBe(merchantOf(other).key);
  });
});

describe("what a model may come to read", () => {
  test("a brand's name holds nothing of the bank's text", () => {
    expect(merchantOf("STARBUCKS ADA QUILL 14 ELM ST")).toEqual({ key: "starbucks", name: "Starbucks", kind: "brand" });
  });

  test.each([
    ["ZELLE TO WENDY", {}],
    ["Zelle payment to Ralph Lauren", {}],
    ["VENMO *TIM HORTON", {}],
    ["FASTER PAYMENT TO JOHN LEWIS", GBP],
    ["TRANSFER TO HERTZ ANNA", {}],
    ["VIR SEPA M LECLERC", EUR],
    ["VIR INST MME PICARD SOPHIE", EUR],
    ["Überweisung Dirk Rossmann", EUR],
    ["Überweisung Otto Müller", EUR],
    ["BONIFICO A FAVORE DI ITALO ROSSI", EUR],
  ])("%s is a person, not the brand", (description, facts) => {
    expect(merchantOf(description, facts).kind).toBe("person");
  });

  test.each([
    "SHELL BEACH DENTAL",
    "APPLE VALLEY FLORIST",
    "ORANGE COUNTY PLUMBING",
    "NEXT LEVEL",
    "THE RED LION",
    "NATIONWIDE BUILDING SOCIETY",
    "PAUL",
  ])("%s only shares a word with a brand", (description) => {
    expect(merchantOf(description, { country: "GB" }).kind).not.toBe("brand");
  });

  test.each([
    ["FERNHOLLOW GROCER", "business"],
    ["VELLMOOR LTD", "business"],
    ["VELLMOOR", "unknown"],
    ["QUILL RENT", "unknown"],
    ["DR QUILLMERE", "unknown"],
    ["ADA QUILL PLUMBING", "unknown"],
    ["LEEDS PLUMBING", "unknown"],
  ])("%s is of kind %s", (description, kind) => {
    expect(merchantOf(description).kind).toBe(kind);
  });
});

describe("a brand that is one word of a longer name", () => {
  test.each([
    ["KIDLEDGER* LITTLE SPROUTS ACADEMY WEB ID: 88213", {}],
    ["TINY SPROUTS", {}],
    ["SPROUTS MONTESSORI", {}],
    ["SPROUTSVILLE DAYCARE", {}],
    ["AMAZON LANDSCAPING LLC", {}],
    ["SAFEWAY DRIVING SCHOOL", {}],
    ["MCDONALD'S HARDWARE", {}],
    ["BLUE SUBWAY LOUNGE", {}],
    ["SQ *SONIC BLOOM", {}],
    ["SHELL COTTAGE", {}],
    ["GOLDEN HERON", {}],
    ["BOOTS & SADDLES", GBP],
    ["CB LE PETIT CARREFOUR", EUR],
    ["Sarah Kroger", {}],
    ["TRANSFER TO KROGER OKSANA", {}],
    ["Douglas Meyer", { ...EUR, country: "DE" }],
  ])("decides nothing in %s", (description, facts) => {
    const { merchant, suggestions } = recognised(description, facts);
    expect(merchant.kind).not.toBe("brand");
    expect(suggestions.map(({ source }) => source)).not.toContain("brand");
  });

  test.each([
    ["SPROUTS FARMERS MKT #412 TEMPE AZ", "Sprouts", {}],
    ["SHELL OIL 57444 AUBURN CA", "Shell", {}],
    ["SHELL LITTLE VELLMOOR", "Shell", GBP],
    ["SAFEWAY FUEL 1234", "Safeway", {}],
    ["SUBWAY CITY COLLEGE", "Subway", {}],
    ["STARBUCKS MERCY HOSPITAL", "Starbucks", {}],
    ["VELLMOOR NORTH STARBUCKS", "Starbucks", GBP],
    ["TST* POTBELLY SANDWICH", "Potbelly", {}],
    ["CB CARREFOUR CITY VANNES", "Carrefour", EUR],
    ["Zakup AMAZON EU", "Amazon", EUR],
    ["Kartenzahlung DOUGLAS 0412 VELLMOOR", "Douglas", { ...EUR, country: "DE" }],
    ["PAYPAL *MICHAEL KORS", "Michael Kors", {}],
    ["TRADING 212 UK LONDON", "Trading 212", GBP],
    ["PAYPAL *NIKE COM 402-935-7733 OR", "Nike", {}],
  ])("is not what a till writes in %s", (description, name, facts) => {
    expect(merchantOf(description, facts)).toMatchObject({ name, kind: "brand" });
  });
});

test.each([
  ["PAYPAL *WENDY MARSHALL", "Wendy Marshall"],
  ["PAYPAL TRANSFER TO PAUL MARTIN", "Paul Martin"],
  ["PayPal payment to Douglas Meyer", "Douglas Meyer"],
  ["PAYPAL INST XFER WENDY MARSHALL WEB ID: 88213", "Wendy Marshall"],
  ["VENMO *PAUL MARTIN", "Paul Martin"],
  ["Überweisung Douglas Meyer", "Douglas Meyer"],
])("%s pays a person, in any country", (description, name) => {
  for (const country of ["US", "FR", "DE"])
    expect(merchantOf(description, { country })).toMatchObject({ name, kind: "person" });
});
