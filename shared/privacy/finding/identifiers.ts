import { anyOf, regex } from "../../base/reading/wording.ts";
import type { PrivateKind } from "../../view/names/term.ts";
import { PRIVATE_SHAPES } from "../patterns.ts";
import { anyCase, hide, type Rule, THEN } from "./rule.ts";

export const ALONE = String.raw`(?<![\p{L}\d]|\d[.,])`;
export const ENDS = String.raw`(?![\p{L}\d]|[.,]\d| ?[€%](?! ?\d))`;

const LAST_DIGITS =
  anyOf(`ending ending_in ending_with ends_in ends_with se_terminant_par finissant_par finit_par endet_auf
  endung endziffern che_termina_con che_finisce_con finale`);
const PHONE_LABEL = anyOf(
  "tél tél. téléphone portable mobile fax phone telephone telefon handy telefono cell. cellulare",
);
const ID_LABEL = anyOf(`nir sécurité_sociale numéro_fiscal matricule matricola codice_fiscale c.f. steuer-id passeport
  passport passaporto carte_d'identité carta_d'identità personalausweis ssn social_security national_insurance`);
const NUMBER_WORD = String.raw`(?:${anyOf("n° n. no no. nr nr. num. numéro number")}|\p{L}{0,30}[nN](?:ummer|r\.))`;
const REFERENCE_LABEL = anyOf(`réf réf. référence références dossier mandat mandate rum ics pratica riferimento rif.
  codice polizza aktenzeichen mandatsreferenz referenz kennzeichen immatriculation targa vin pdl pce pod`);
// "Number of payments: 360" is a duration.
const COUNTED = anyOf("payments instalments installments months years rate mesi anni");
const LABEL_WORDS = String.raw`(?: (?!${COUNTED})[\p{L}'’]{1,20}){0,4}?`;
const CODE = String.raw`\+{0,2}(?=[\p{L}/.-]{0,30}\d)[\p{L}\d][\p{L}\d/.+_-]{1,40}[\p{L}\d](?: \d{2,12}(?![\p{L}\d])){0,6}`;

// People group an identity number as they please.
const GAP = "(?:[ .-]| - )?";
const spaced = (...runs: [characters: string, count: number][]) =>
  runs.flatMap(([characters, count]) => Array<string>(count).fill(characters)).join(GAP);
const [LETTER, DIGIT] = ["[A-Z]", String.raw`\d`];
// "In 120000 a year" has the shape of a National Insurance number.
const NO_WORD = anyOf(
  "in on to is of at by or be me my we us up so as an do go it if no de en et le la ou di da il ab um zu",
);

/** What is private by its shape alone. These go first, so that none of their digits is taken for an amount. */
export const SHAPES: Rule[] = [
  ...PRIVATE_SHAPES.map(({ label, pattern }) => hide(label as PrivateKind, pattern)),
  hide(
    "email",
    regex`(?<![\p{L}\d._-])[\p{L}\d._-]{2,40} ?[(\[ ]at[)\] ] ?[\p{L}\d-]{2,40} ?[(\[ ](?:dot|punkt|point|punto)[)\] ] ?\p{L}{2,6}`,
  ),
  hide(
    "iban",
    regex`${ALONE}[A-Z]{2} ?\d{2}(?:[ .\n-]{1,2}(?=[A-Z]{0,4}\d|[A-Z]{1,4} \d)[A-Z\d]{1,12}){3,8}${ENDS}(?<=[A-Z\d .\n-]{18})`,
  ),
  hide(
    "bic",
    regex`${anyOf("bic swift")}(?:[ /-]${anyOf("bic swift code")})?${THEN}(?<it>[A-Z]{4} ?[A-Z]{2} ?[A-Z\d]{2}(?: ?[A-Z\d]{3})?)(?![\p{L}\d])`,
  ),
  hide(
    "national_id",
    // German, French, Italian, British and American.
    anyCase(regex`${ALONE}\d\d${GAP}${spaced([DIGIT, 6])}${GAP}(?![AEOXÀ] )[A-Z]${GAP}${spaced([DIGIT, 3])}${ENDS}`),
    anyCase(regex`${ALONE}\d\d ?\d{6} ?[A-Z] ?\d\d ?\d${ENDS}`),
    anyCase(
      regex`${ALONE}[12]${GAP}\d\d${GAP}\d\d${GAP}(?:\d\d|2[AB])${GAP}\d{3}${GAP}\d{3}(?:[ ./-]{0,3}\d\d)?${ENDS}`,
    ),
    anyCase(
      regex`${ALONE}${spaced([LETTER, 6], [DIGIT, 2], [LETTER, 1], [DIGIT, 2], [LETTER, 1], [DIGIT, 3], [LETTER, 1])}${ENDS}`,
    ),
    anyCase(regex`${ALONE}(?!${NO_WORD} [\d .-]+ a )[A-Z]{2}${GAP}${spaced([DIGIT, 6], ["[A-D]", 1])}${ENDS}`),
    regex`${ALONE}\d{3}(?<gap>[ .-]| - )\d\d\k<gap>\d{4}${ENDS}`,
    // An Italian identity card.
    anyCase(regex`${ALONE}C[A-Z] ?(?!\d+00)\d{5} ?[A-Z]{2}${ENDS}`),
  ),
  hide("card", regex`${ALONE}(?:[\dX*•]{4}[ -]?){3}\d{4}${ENDS}`, regex`${ALONE}3\d{3}[ -]\d{6}[ -]\d{5}${ENDS}`),
  hide("phone", regex`${ALONE}(?:(?:\+|00)33[ .-]?(?:\(0\) ?)?|0)[1-9](?<gap>[ ./-]?)\d\d(?:\k<gap>\d\d){3}${ENDS}`),
  hide(
    "phone",
    regex`${ALONE}\+\d(?:[ .()/-]{0,3}\d){7,14}${ENDS}`,
    regex`${ALONE}\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}${ENDS}`,
  ),
  hide("phone", regex`${PHONE_LABEL}${THEN}(?<it>\(?\d(?:[ ()/-]{0,3}\d){6,13})${ENDS}`),
  hide("number", regex`${anyOf("sort_code sortcode")}(?: is)?${THEN}(?<it>\d\d[ -]?\d\d[ -]?\d\d)`),
  hide("number", regex`${ALONE}\d\d-\d\d-\d\d,? \d{8}${ENDS}`),
  hide(
    "card",
    regex`${anyOf("last_four last_4 derniers_chiffres letzten_vier ultime_quattro ultime_4")}(?: \p{L}{1,12}){0,6}[ :]{1,2}(?<it>(?!20[2-4]\d|\d\d00)\d{4})${ENDS}(?<!(?:months|weeks|years|days|payments)\D{1,60}\d{4})`,
  ),
  hide("card", regex`(?:${LAST_DIGITS} |[Xx*•]{4} ?)(?<it>(?!20[2-4]\d)\d{4})(?!\d)`),
  hide(
    "number",
    // Number plates: French and Italian, British, German.
    regex`${ALONE}(?:[A-Z]{2}(?<gap>[ -]?)\d{3}\k<gap>[A-Z]{2}|[a-z]{2}(?<dash>-?)\d{3}\k<dash>[a-z]{2})${ENDS}`,
    regex`${ALONE}(?!FY)[A-Z]{2}\d\d ?[A-Z]{3}${ENDS}`,
    regex`${ALONE}[A-ZÄÖÜ]{1,3}-[A-Z]{1,2}[ -]?\d{1,4}[EH]?${ENDS}`,
  ),
];

/** A document's numbers and codes that are left once amounts and dates are set aside. */
export const CODES: Rule[] = [
  hide("national_id", regex`${ID_LABEL}${LABEL_WORDS}${THEN}(?<it>${CODE})`),
  hide("number", regex`(?:${NUMBER_WORD}|${REFERENCE_LABEL})${LABEL_WORDS}${THEN}(?<it>${CODE})`),
  hide("number", regex`(?:${NUMBER_WORD}${LABEL_WORDS}|RUM) ?[:#] ?(?<it>[A-Z][A-Z/-]{3,40})(?![\p{L}\d])`),
  // Without a label, a BIC is told from a word in capitals by its country and by a digit or its branch.
  hide(
    "bic",
    regex`${ALONE}[A-Z]{4}(?:FR|IT|DE|GB|BE|CH|AT|LU|NL|ES|IE|US)(?:[A-Z\d]{2}(?:XXX|\d{3})|PP|FF|MM|\d[A-Z\d])${ENDS}`,
  ),
  hide("number", regex`(?<![\p{L}\d])(?=(?:[\p{L}/-]{0,12}\d){3})(?=[\d/-]{0,30}\p{L})[\p{L}\d][\p{L}\d/-]{4,60}`),
  hide("number", regex`(?<!\d)(?!(?:19|20)\d\d[ /-](?:19|20)\d\d(?![ ./-]?\d))\d(?:[ ./-]?\d){7,40}`, regex`\d{6,}`),
];
