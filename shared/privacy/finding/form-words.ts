import { anyOf, regex, type Span } from "../../base/reading/wording.ts";
import { entriesOf, firstPhrase, phraseTable, splitWords } from "../../base/text/phrases.ts";
import { wordsOf } from "../../base/text/words.ts";
import { LEGAL_FORMS, ORGANISATION_WORDS } from "../../view/merchants/company-words.ts";

// Words that contracts write with a capital, and that are no part of a name.
const PLAIN = new Set(
  entriesOf(`
  un une il elle nous vous votre vos notre ce cette et ou par pour sur dans en au entre selon son ma mon article annexe
  page offre pret contrat conditions generales particulieres taux montant capital duree date total cout frais marge
  mensualite echeance emprunteur emprunteurs preteur souscripteur assure titulaire locataire client nom prenom adresse
  signature objet numero reference tel telephone monsieur madame immobilier fixe nominal garantie prix loyer forfait
  lo gli una per con tasso importo durata rata mutuo contratto data firma cognome nome cliente totale polizza premio
  die das dem ein eine und sie ihr ihre wir mit fur im am darlehen darlehensnehmer darlehensgeber vertrag betrag zinsen
  sollzins laufzeit rate datum unterschrift name vorname kunde herr frau kundigung beitrag
  the a an this your our my you we and of for to in on by dear loan agreement contract amount term terms interest payment
  monthly annual fixed variable borrower lender customer account policy number address signed statement mortgage fee
  price value balance plan premium summary schedule period notice start end
  taeg teg taea tan apr aprc euribor sonia sofr ttc ht tva iva mwst vat eur usd gbp chf iban bic swift rum sepa loa lld
  siret siren rcs orias pdf`),
);

/** Well-known lenders and insurers, and the words of their trades. */
export const ORGANISATIONS =
  phraseTable(`sa spa s_p_a s_a s_r_l eg caisse assurance assurances mutuelle compagnie financement
  leasing banco cassa assicurazioni assicurazione finanziaria versicherung versicherungen bausparkasse volksbank
  raiffeisenbank stadtwerke insurance building_society energie energia energy telecom mobile motors
  bnp paribas lcl cic cetelem cofidis sofinco franfinance boursorama axa maif macif maaf matmut gmf mma groupama
  generali allianz cardif cnp swiss_life edf engie sfr bouygues intesa sanpaolo unicredit mediolanum findomestic agos
  unipol enel commerzbank postbank targobank dkb ing huk ergo debeka telekom vodafone barclays hsbc lloyds natwest
  santander halifax nationwide aviva wells_fargo morgan_stanley goldman_sachs charles_schwab fannie_mae freddie_mac
  sallie_mae state_farm mercedes_benz alfa_romeo`);

/** Whether a capitalised word is one of a contract's everyday words. */
export function isPlainWord(word: string): boolean {
  return wordsOf(word).every((part) => PLAIN.has(part) || part === "l" || part === "d");
}

/** Whether a name is a company's, by a legal form, a trade, or a well-known lender or insurer in it. */
export function isOrganisation(name: string): boolean {
  const words = splitWords(name);
  return [ORGANISATIONS, ORGANISATION_WORDS, LEGAL_FORMS].some((table) => firstPhrase(table, words));
}

const COMPANY_LABEL = regex`${anyOf(`prêteur assureur fournisseur opérateur banque lender insurer provider supplier bank
  darlehensgeber versicherer anbieter mutuante finanziatore fornitore compagnia`)} ?[:|\t]\s*(?:\p{Lu}\S* )*$`;

/** Whether capitalised words of a document are part of a company's name, by that name or by the label before it. */
export function namesCompany(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - 60), start);
  const lead = /(?:\p{Lu}[\p{L}'’-]* )*$/u.exec(before)?.[0];
  const tail = /^(?: \p{Lu}[\p{L}.'’-]*)*/u.exec(text.slice(end, end + 60))?.[0];
  return isOrganisation(`${lead}${text.slice(start, end)}${tail}`) || before.search(COMPANY_LABEL) >= 0;
}
