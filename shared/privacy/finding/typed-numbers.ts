import { findPhoneNumbersInText, isSupportedCountry } from "libphonenumber-js/min";
import { anyOf, regex, spanOf } from "../../base/reading/wording.ts";
import { ALONE, ENDS } from "./identifiers.ts";
import { hide, type Rule } from "./rule.ts";

// In a question or a note, a bare number is most often an amount, so it takes more to hide one than in a document.

const LABEL =
  anyOf(`number acct no. nr nr. n° numéro numero nummer id ssn sin tin ein itin nino utr nir nie nif dni bsn avs ahv
  steuer-id steuernummer kontonummer kundennummer vertragsnummer versicherungsnummer codice partita_iva matricule
  reference ref référence passport passeport passaporto reisepass licence license routing blz pin iban rib`);
const PLATE_LABEL = anyOf("plate reg registration plaque immatriculation immatriculée kennzeichen targa targata");
const LINK = String.raw`(?: (?!${anyOf("of for in from to than")})[\p{L}'’]{1,20}){0,3}?[ :#]{1,3}`;
const YEAR = String.raw`(?:19|20)\d\d`;
const AMOUNT = String.raw`(?:[1-9]\d{0,2}(?:[ .,'’]\d{3}){1,2}|[1-9]\d{0,6})(?:[.,]\d\d)?`;
const ROUND = String.raw`[1-9]\d{0,2}(?:[ .,'’]?\d{3})?[ .,'’]?\d{0,2}0`;
const IS_FIGURES = new RegExp(
  String.raw`^(?:(?=(?:\D?\d){1,8}(?:[.,]\d\d)?$)${AMOUNT}|[1-9]\d{0,5}0{3,6}|${ROUND}(?:(?: ?[/-] ?| )${ROUND})+|${YEAR}(?:[ /-]{1,3}(?:${YEAR}|[01]\d))+|${YEAR} ${AMOUNT}|${AMOUNT} ${YEAR}|[1-9]\d{0,2}(?:[.,]000){2,3})$`,
  "u",
);
const RUN = regex`${ALONE}\(?\d(?:(?!\. )[ ./()-]{0,3}\d){5,40}${ENDS}`;
const FEWEST_DIGITS = 8;

// Shares that add up to 100, as in "the 50-30-20 rule", look like a sort code and are not one.
const isSplit = (run: string) =>
  /^[1-9][05](?:-[1-9][05])+$/.test(run) && run.split("-").reduce((sum, share) => sum + Number(share), 0) === 100;

const longNumbers: Rule = (text) =>
  [...text.matchAll(RUN)]
    .filter(([run]) => {
      const isCode = /^0\d{5}|^\d\d-\d\d-\d\d$|^\d{3}-\d{3}[1-9]$/.test(run);
      return (isCode && !isSplit(run)) || (run.replace(/\D/g, "").length >= FEWEST_DIGITS && !IS_FIGURES.test(run));
    })
    .map((match) => ({ ...spanOf(match), kind: "number" }));

/** Phone numbers of any country, and those of the household's own as they are dialled there. */
export function phoneNumbers(country: string | null): Rule {
  const home = country !== null && isSupportedCountry(country) ? country : undefined;
  return (text) =>
    findPhoneNumbersInText(text, home)
      .map(({ startsAt: start, endsAt: end }) => ({ start, end, kind: "phone" as const }))
      .filter(({ start, end }) => end - start >= FEWEST_DIGITS && !IS_FIGURES.test(text.slice(start, end)));
}

/** Numbers and codes of typed text that are left once amounts and dates are set aside. */
export const TYPED_CODES: Rule[] = [
  hide(
    "number",
    // Letters, then many digits; or letters and digits by turns. "401k", "1500EUR" and "FY2026" are neither.
    regex`${ALONE}(?!EUR|USD|GBP|CHF)\p{L}{1,6}[/-]?\d{5,}[\p{L}\d/-]{0,30}`,
    regex`${ALONE}(?=(?:\p{L}*\d){3})(?:\p{L}+\d+\p{L}+|\d+\p{L}{2,}\d{2}|\d{7,}\p{L}(?!\p{L}))[\p{L}\d]{0,30}`,
    regex`${PLATE_LABEL}(?: is| est| ist| è)?[ :]{1,3}(?<it>(?=[A-Z -]{0,6}\d)(?=[\d -]{0,6}[A-Z])[A-Z\d]{1,8}(?:[ -][A-Z\d]{1,4}){0,2})${ENDS}`,
    regex`(?:${PLATE_LABEL}|${anyOf("car van auto wagen voiture macchina")})(?: is| est| ist| è)?[ :]{1,3}(?<it>[a-z]{2}\d\d ?[a-z]{3}|\p{Ll}{1,3}-[a-z]{1,2}[ -]?\d{1,4}|\d[a-z]{3}\d{3})${ENDS}`,
  ),
  longNumbers,
  hide(
    "number",
    regex`${LABEL}${LINK}(?<it>(?!${YEAR}(?![\d/-])|\d+00(?![\d/-]))\d[\d/-]{2,30}\d(?: \d{2,6}){0,4})${ENDS}`,
  ),
];
