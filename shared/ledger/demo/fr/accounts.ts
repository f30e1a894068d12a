import { between, oneOf, price, received } from "../amounts.ts";
import { around, early, monthly, often, once, quarterly, since, until, WEEK, yearly } from "../schedules.ts";
import type { AccountScript } from "../script.ts";
import { JOINT_BILLS } from "./joint-bills.ts";
import { JOINT_CARD } from "./joint-card.ts";
import { STUDIO_LOAN } from "./loans.ts";
import { credit, TRANSFERS } from "./wordings.ts";

const MAIN_BANK = { bank: "Société Générale", holder: "M OU MME VERDANEL JULIEN" };

// The IBANs have right check digits, and bank codes that no bank has.

export const LIVRET: AccountScript = {
  details: {
    ...MAIN_BANK,
    name: "Livret",
    type: "savings",
    owner: "camille",
    purpose: "savings",
    holder: "MME CAMILLE VERDANEL",
    number: "FR7699901014200003440821507",
  },
  openingMinor: 842_000,
  ...TRANSFERS,
  interest: { yearlyPercent: 2.2, when: yearly(12, 31), wording: "INTERETS CREDITEURS" },
};

export const JOINT: AccountScript = {
  details: {
    ...MAIN_BANK,
    name: "Compte joint",
    type: "checking",
    owner: "joint",
    purpose: "main",
    number: "FR7699901014200005073184649",
  },
  openingMinor: 384_217,
  ...TRANSFERS,
  card: {
    purchase: "CARTE X4821 {dd/mm} {shop}",
    refund: "CARTE X4821 REMBT {dd/mm} {shop}",
    shopWidth: 22,
    lines: JOINT_CARD,
  },
  direct: JOINT_BILLS,
  cushion: { lowMinor: 30_000, highMinor: 260_000, reserve: LIVRET, why: "Virement interne" },
};

export const PERSONAL: AccountScript = {
  details: {
    name: "Compte Julien",
    type: "checking",
    owner: "julien",
    purpose: "main",
    bank: "BNP Paribas",
    holder: "M JULIEN VERDANEL",
    number: "FR7699902008170000129647387",
  },
  openingMinor: 291_508,
  sends: "VIR SEPA EMIS /MOTIF {why} /BEN {holder} /REFDO {@@@@@@@@@@@@@@@@} /REFBEN NOTPROVIDED",
  receives: "VIR SEPA RECU /DE {holder} /MOTIF {why} /REF NOTPROVIDED",
  cushion: { lowMinor: 15_000, highMinor: 140_000, reserve: JOINT, why: "EQUILIBRAGE" },
  // biome-ignore format: a table
  direct: [
    ["income.salary", early(monthly(31)), received(price(2291.66, [14, 2363.4])),
      { "Ateliers Brumaire": "VIR SEPA RECU /DE ATELIERS BRUMAIRE /MOTIF PAIE {mm yyyy} /REF {##########}" }],
    ["transport.public_transport", monthly(5), price(56, [17, 58.5]),
      { Naolib: "PRLV SEPA SEMITAN NAOLIB ECH/{ddmmyy} ID EMETTEUR/FR27ZZZ407123 MDT/LB0448127 REF/{########}" }],
    ["leisure.sports_activities", monthly(2), price(29.99),
      { "Basic-Fit": "PRLV SEPA BASIC FIT II SA ECH/{ddmmyy} ID EMETTEUR/FR81ZZZ631744 MDT/V1900448 REF/{########}" }],
    ["transfer.from_people", often(0.4), received(oneOf(15, 22.5, 40)),
      { "Thomas Guérineau": "VIR SEPA INST RECU /DE M THOMAS GUERINEAU /MOTIF RESTO /REF {@@@@@@@@@@}" }],
  ],
  card: {
    purchase: "FACTURE CARTE DU {ddmmyy} {shop} CARTE 4974XXXXXXXX7306",
    refund: "AVOIR FACTURE CARTE DU {ddmmyy} {shop} CARTE 4974XXXXXXXX7306",
    shopWidth: 16,
    // biome-ignore format: a table
    lines: [
      ["food.work_meals", often(9, WEEK.work), between(5.2, 11), { Sodexo: "SODEXO FR440218" }],
      ["food.cafes_bars", often(3, WEEK.outings), between(3, 24),
        { "Café des Chantiers": "CAFE DES CHANTIERS", "Le Mascaret": "ZTL*LE MASCARET" }],
      ["shopping.tobacco_press", often(1.2), between(2.5, 14), { Relay: "RELAY 348219" }],
      ["shopping.books_media", often(0.6), between(8, 42), { "Librairie L'Estuaire": "LIB L ESTUAIRE" }],
      ["leisure.hobbies", often(0.4), between(8, 60), { Steam: "STEAMGAMES.COM 4259522" }],
      ["subscriptions.software_cloud", monthly(13), price(2.99), { Apple: "APPLE.COM/BILL" }],
      ["subscriptions.news_media", monthly(26), price(10.99, [9, 12.99]), { "Le Monde": "LE MONDE.FR PARIS" }],
    ],
  },
};

// The flat stood empty for two months between its tenants.
const firstLease = (day: number) => until(13, monthly(day));
const secondLease = (day: number) => since(10, monthly(day));
const MANAGER = "PRLV SEPA CABINET ROUSSELIERE GESTION HONORAIRES GERANCE LOT 214";

export const RENTAL: AccountScript = {
  details: {
    name: "Studio Angers",
    type: "checking",
    owner: "joint",
    purpose: "rental",
    bank: "Crédit Mutuel",
    holder: "M OU MME JULIEN VERDANEL",
    number: "FR7699903360510002157490250",
  },
  openingMinor: 148_055,
  sends: "VIR SEPA {holder} {why}",
  receives: "VIR {holder} {why}",
  cushion: { lowMinor: 20_000, highMinor: 200_000, reserve: JOINT, why: "COMPLEMENT STUDIO" },
  // biome-ignore format: a table
  direct: [
    ["income.rental", firstLease(4), received(price(545)),
      { "Inès Falconnier": "VIR MLLE INES FALCONNIER LOYER {mm/yyyy}" }],
    ["income.rental", secondLease(6), received(price(570)),
      { "Malo Tréguilly": "VIR INST M MALO TREGUILLY LOYER STUDIO" }],
    ["housing.property_management", firstLease(12), price(39.24), { "Cabinet Rousselière": MANAGER }],
    ["housing.property_management", secondLease(12), price(41.04), { "Cabinet Rousselière": MANAGER }],
    ["housing.rental_property_loan", monthly(STUDIO_LOAN.day), STUDIO_LOAN.amount,
      { "Crédit Mutuel": "ECH PRET CAP+IN 36051 215749 03" }],
    ["housing.property_charges", quarterly(1, 7), price(168.4, [11, 181.75]),
      { Foncia: "PRLV SEPA FONCIA ANJOU MAINE APPEL DE FONDS SDC LES TILLEULS {mmyyyy}" }],
    ["housing.property_insurance", yearly(4, 3), price(94.2, [11, 99.6]),
      { ACM: "PRLV SEPA ACM IARD SA PNO BQ7741920" }],
    ["housing.property_tax", yearly(10, 25), price(612, [23, 634], [11, 655]),
      { DGFiP: "PRLV SEPA DIRECTION GENERALE DES FINANCES PUBLIQUES TF {yyyy} {#############}" }],
    ["housing.renovation", once(365), price(780), { "Peinture Gaudelin": "VIR SEPA EURL PEINTURE GAUDELIN FACT 0412" }],
    ["fees.bank_fees", monthly(8), price(2.5), { "Crédit Mutuel": "F COTIS TENUE DE COMPTE" }],
  ],
};

export const CHILD: AccountScript = {
  details: {
    ...MAIN_BANK,
    name: "Compte Léa",
    type: "checking",
    owner: "lea",
    purpose: "kids",
    holder: "MLLE LEA VERDANEL",
    number: "FR7699901014200005096213710",
  },
  openingMinor: 8_640,
  ...TRANSFERS,
  cushion: { lowMinor: 0, highMinor: 40_000, reserve: JOINT, why: "Coup de pouce" },
  // biome-ignore format: a table
  direct: [
    ["income.gift", around(5, 14), received(oneOf(40, 50)),
      { "Odile Verdanel": credit("MME ODILE VERDANEL", "Bon anniversaire Lea") }],
  ],
  card: {
    purchase: "CARTE X9154 {dd/mm} {shop}",
    refund: "CARTE X9154 REMBT {dd/mm} {shop}",
    shopWidth: 22,
    // biome-ignore format: a table
    lines: [
      ["food.fast_food", often(1.2, WEEK.outings), between(3.5, 10),
        { "McDonald's": "MC DONALD'S ORVAULT", "O'Tacos": "O TACOS NANTES" }],
      ["food.groceries", often(2, WEEK.work), between(1.2, 4.5), { Carrefour: "CRF CITY NANTES" }],
      ["shopping.books_media", often(0.6, WEEK.errands), oneOf(7.2, 7.95, 14.4), { Fnac: "FNAC NANTES" }],
      ["shopping.clothing", often(0.4, WEEK.errands), between(8, 26), { Bershka: "BERSHKA 8841" }],
    ],
  },
};
