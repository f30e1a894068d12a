import { between, oneOf, price, received, seasonal } from "../amounts.ts";
import { around, early, monthly, often, once, quarterly, until, yearly } from "../schedules.ts";
import type { Line } from "../script.ts";
import { CAR_LOAN, MORTGAGE } from "./loans.ts";
import { credit, debit } from "./wordings.ts";

const SCHOOL_MONTHS = [1, 2, 3, 4, 5, 6, 7, 10, 11, 12];
const TAX_OFFICE = "DIRECTION GENERALE DES FINANCES PUBLIQUES";

/** What reaches or leaves the joint account without its card. */
// biome-ignore format: a table, with the bank's wording under each line
export const JOINT_BILLS: Line[] = [
  ["income.salary", early(monthly(28)), received(price(2785.42, [20, 2852.77], [8, 3018.1])),
    { "Orvalis Ingénierie": credit("ORVALIS INGENIERIE SAS", "SALAIRE {mm/yyyy}") }],
  ["income.bonus", early(around(12, 18)), received(between(1100, 1700)),
    { "Orvalis Ingénierie": credit("ORVALIS INGENIERIE SAS", "PRIME FIN ANNEE {yyyy}") }],
  ["income.other", monthly(5), received(price(148.52, [9, 151.05])),
    { CAF: credit("CAF DE LOIRE ATLANTIQUE", "4418276KVERDANEL {mmyyyy}ME") }],

  ["housing.mortgage", monthly(MORTGAGE.day), MORTGAGE.amount,
    { "Société Générale": "ECHEANCE PRET IMMOBILIER N°819044271356" }],
  ["insurance.borrower", monthly(5), price(44.92),
    { Sogécap: debit("SOGECAP", "FR18ZZZ110542", "ASSURANCE EMPRUNTEUR 819044271356", "SGC0042718") }],
  ["housing.energy", monthly(12), seasonal(68, 214, 2),
    { EDF: debit("EDF clients particuliers", "FR47EDF001007", "Numero de client 6018427733", "MM9760184277330001") }],
  ["housing.water", quarterly(2, 17), seasonal(98, 131, 8),
    { Veolia: debit("VEOLIA EAU CGE", "FR31ZZZ437614", "FACT {##########}", "VE7204418") }],
  ["housing.home_insurance", yearly(1, 8), price(362.18, [23, 384.6], [11, 411.35]),
    { MAIF: debit("MAIF", "FR70ZZZ000884", "COTISATION HABITATION {yyyy}", "M4471902H") }],
  ["housing.property_tax", yearly(10, 25), price(1284, [23, 1331], [11, 1369]),
    { DGFiP: debit(TAX_OFFICE, "FR46ZZZ005002", "TAXE FONCIERE {yyyy}", "NNFR46ZZZ0050024417") }],
  ["taxes.taxes", monthly(15), price(96, [15, 112]),
    { DGFiP: debit(TAX_OFFICE, "FR46ZZZ005002", "PRELEVEMENT A LA SOURCE REVENUS {yyyy}", "NNFR46ZZZ0050029052") }],
  ["transport.car_loan_lease", monthly(CAR_LOAN.day), CAR_LOAN.amount,
    { Diac: debit("DIAC SA", "FR68ZZZ002400", "ECHEANCE CREDIT AUTO 23418870C", "DIAC23418870C") }],
  ["transport.car_insurance", monthly(6), price(52.3, [13, 56.85]),
    { Macif: debit("MACIF", "FR66ZZZ110663", "PRELEV AUTO 0015529048", "MCF15529048") }],
  ["health.health_insurance", monthly(8), price(71.4, [16, 76.9], [4, 82.25]),
    { "Harmonie Mutuelle": debit("HARMONIE MUTUELLE", "FR13ZZZ421057", "COTIS {mm/yy}", "HM20881745") }],
  ["subscriptions.telecom", monthly(10), price(39.99, [6, 42.99]),
    { Orange: debit("ORANGE SA", "FR18ZZZ002305", "Votre abonnement fibre (facture: {#########})", "M0072941183") }],
  ["subscriptions.telecom", monthly(21), price(19.99),
    { "Free Mobile": debit("FREE MOBILE", "FR07ZZZ591778", "fmpmt-{##########}", "FM-41870263-1") }],
  ["subscriptions.telecom", monthly(23), price(2),
    { "Free Mobile": debit("FREE MOBILE", "FR07ZZZ591778", "fmpmt-{##########}", "FM-52904417-1") }],
  ["subscriptions.video_streaming", until(7, monthly(4)), price(27.99),
    { "Canal+": debit("CANAL+ FRANCE", "FR61ZZZ110716", "PRLV CANAL ABONNEMENT MENSUEL", "CP100482291") }],

  ["kids.school", monthly(14, SCHOOL_MONTHS), between(104, 138),
    { "Cantine scolaire": debit("SGC ST HERBLAIN", "FR90ZZZ538102", "RESTAURATION SCOLAIRE {mm yyyy}", "RS004471") }],
  ["kids.childcare", monthly(18, SCHOOL_MONTHS), between(48, 86),
    { "Les Petits Hérons": debit("ASS LES PETITS HERONS", "FR29ZZZ604471", "PERISCOLAIRE HUGO", "LPH0219") }],
  ["kids.activities_toys", around(9, 16), oneOf(185, 210, 240), { Chèque: "CHEQUE {###}" }],
  // The category tree has no leaf for help in the home.
  ["housing.maintenance_diy", monthly(9), oneOf(152.8, 171.9, 191),
    { "Urssaf Cesu": debit("URSSAF RHONE ALPES CNCESU", "FR55ZZZ143065", "CESU+ Z4471902 {mmyyyy}", "CESU4471902") }],
  ["housing.renovation", once(205), price(3860),
    { "Menuiserie Brévault": "{######} VIR EUROPEEN EMIS LOGITEL POUR: SARL MENUISERIE BREVAULT MOTIF: FACT 2291" }],
  ["charity.donations", monthly(10), price(15),
    { "Médecins Sans Frontières": debit("MEDECINS SANS FRONTIERES", "FR32ZZZ193046", "DON REGULIER", "MSF7720451") }],
  ["fees.bank_fees", monthly(3), price(8.9, [10, 9.4]), { "Société Générale": "COTISATION MENSUELLE SOBRIO" }],
  ["cash.atm_withdrawal", often(1.2), oneOf(20, 40, 40, 60, 100),
    { Retrait: "CARTE X4821 RETRAIT DAB {dd/mm} 1{#}H2{#} ORVAULT BOURG 00{######}" }],
  ["transfer.to_people", often(0.4), oneOf(20, 30, 45, 80),
    { "Sophie Marchadour": "VIR INSTANTANE EMIS POUR: MME SOPHIE MARCHADOUR REF: {############} MOTIF: Cagnotte" }],
];
