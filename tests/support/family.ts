/** A small invented household, with everything in it that a model must not learn. */
export const ACCOUNT_LABEL = "Maelle Boursorama Perso";
export const IBAN = "FR7630006000011234567890189";
export const PRIVATE_WORDS = /ma[eë]lle|corentin|kerbrat|boursorama|FR76|30006000|quillmere|ploemeur|ysolde|fontenoy/i;

export const HOUSEHOLD_YAML = `country: FR
currency: EUR
timezone: Europe/Paris
members:
  - { id: maelle, name: Maëlle Kerbrat, role: adult, aliases: [MME KERBRAT M] }
  - { id: corentin, name: Corentin Kerbrat, role: child }
employers: [Quillmere]
places: [Ploemeur]
`;

const ROWS = [
  ["20261030", "-45.00", "CB CARREFOUR PLOEMEUR"],
  ["20261101", "2450.00", "VIR SALAIRE QUILLMERE SAS MME KERBRAT M"],
  ["20261103", "-820.00", "PRLV LOYER NOVEMBRE KERBRAT MAELLE"],
  ["20261107", "-84.37", "CB CARREFOUR PLOEMEUR"],
  ["20261114", "-61.08", "CB CARREFOUR PLOEMEUR"],
  ["20261118", "-12.90", "CB PHARMACIE DU PORT PLOEMEUR"],
  ["20261121", "-20.00", `VIR SEPA MME YSOLDE FONTENOY CORENTIN ${IBAN}`],
  ["20261130", "-13.49", "PRLV NETFLIX.COM"],
  ["20261202", "-9.99", "CB PHARMACIE DU PORT PLOEMEUR"],
];

/** November, added up by hand: 820.00 + 84.37 + 61.08 + 12.90 + 20.00 + 13.49. */
export const NOVEMBER_SPENDING = 1011.84;

const transactions = ROWS.map(
  ([date, amount, name], index) =>
    `<STMTTRN><TRNTYPE>OTHER<DTPOSTED>${date}<TRNAMT>${amount}<FITID>${index}<NAME>${name}</STMTTRN>`,
);

export const STATEMENT_OFX = `OFXHEADER:100\nDATA:OFXSGML\nVERSION:102\n
<OFX><BANKMSGSRSV1><STMTTRNRS><STMTRS><CURDEF>EUR
<BANKACCTFROM><BANKID>30006<ACCTID>${IBAN}<ACCTTYPE>CHECKING</BANKACCTFROM>
<BANKTRANLIST>\n${transactions.join("\n")}\n</BANKTRANLIST>
<LEDGERBAL><BALAMT>1383.17<DTASOF>20261202</LEDGERBAL></STMTRS></STMTTRNRS></BANKMSGSRSV1></OFX>`;

/** Declares the family in a home and imports its statement with the real command. */
export async function moveIn(home) {
  home.write("home/memory/household.yaml", HOUSEHOLD_YAML);
  return home.json("import", home.write("releve.ofx", STATEMENT_OFX), "--account", ACCOUNT_LABEL);
}
