import { anyOf, regex } from "../../base/reading/wording.ts";
import { anyCase, BLANKED, CAPITALISED, hide, PARTICLE, PROPER_NAME, type Rule, THEN } from "./rule.ts";

const DATE = `${BLANKED.date}+`;
const TOWN = String.raw`${PROPER_NAME}(?: \d{1,2}(?:e|er|ème)?(?![\p{L}\d]))?(?: \([\p{L}\d -]{2,30}\))?`;
const AT = anyOf("à a ad in at");
const ON = anyOf("le il am on");
const BORN = anyOf(`né née nés né(e) nato nata nato/a born geboren geb. date_de_naissance date_et_lieu_de_naissance
  data_di_nascita luogo_e_data_di_nascita geburtsdatum geburtstag jahrgang date_of_birth birth_date birthdate birthday birthday's dob d.o.b.`);
// "de l'emprunteur :", and "le :" on a form.
const WHOSE = String.raw`(?:(?: [\p{L}\d'’-]{1,20}){1,3}(?= ?[:\t]))?`;
const BIRTH_YEAR = String.raw`(?:(?:en|in|im|nel) (?:\p{L}{3,9} )?)?(?:19|20)\d\d(?!\d)`;
const MONTH =
  anyOf(`january february march april may june july august september october november december janvier février
  mars avril mai juin juillet août septembre octobre novembre décembre januar februar märz juni juli oktober dezember
  gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre dicembre`);
const BIRTHDAY = String.raw`(?:\d\d?(?:st|nd|rd|th|er|\.)? (?:of )?${MONTH}|${MONTH} \d\d?(?:st|nd|rd|th)?(?!\d))(?:,? (?:19|20)\d\d)?`;
const BIRTHPLACE = anyOf("lieu_de_naissance luogo_di_nascita geburtsort place_of_birth birthplace");

/** Dates and places of birth. Any other date stays. */
export const BIRTH: Rule[] = [
  hide(
    "birth",
    regex`${BORN}(?: ${anyOf("is est ist è")})?${WHOSE}${THEN}(?:${ON}\s(?:the )?)?(?<it>(?:${DATE}|${BIRTH_YEAR}|${BIRTHDAY})(?:,?\s${AT}(?:${THEN}${TOWN}| \p{Ll}[\p{L}-]{2,30}))?)`,
    regex`(?<it>${DATE}|(?<!\d)(?:19|20)\d\d)(?: in ${TOWN})? geboren`,
    regex`${BORN}${THEN}(?:${AT}\s)?(?<it>${TOWN},?\s(?:${ON}\s)?${DATE})`,
    regex`(?:${BORN} ${AT} |${BIRTHPLACE}${WHOSE}${THEN})(?<it>${TOWN})`,
  ),
];

const HOUSE = String.raw`(?<![\p{L}\d])\d{1,5}(?:[/-]\d{1,4})?(?: ?(?:bis|ter)|/?[a-zA-Z])?(?![\p{L}\d])`;
const FRENCH_WAY = anyOf("rue avenue av av. boulevard bd bld impasse allée chemin quai lieu-dit faubourg résidence");
const FRENCH_WAY_OR_WORD = anyOf("place route cours square passage villa cité voie sentier hameau lotissement");
const ITALIAN_WAY = anyOf("via viale piazza piazzale p.zza corso c.so largo vicolo strada località contrada");
const ENGLISH_WAY = anyOf(`street st road rd avenue ave lane ln drive dr close court ct way place pl boulevard blvd
  terrace crescent gardens square row hill grove mews parkway highway circle trail pkwy hwy cir trl ter cres gdns sq
  plaza pike turnpike tpke expy fwy alley aly`);
const GERMAN_WAY = String.raw`(?:[sS]tra(?:ß|ss)e|STRASSE|[sS]tr\.|[wW]eg|[pP]latz|[aA]llee|[gG]asse|[dD]amm|[uU]fer|(?<![aeo]|sha|du)[rR]ing)`;
const SURE_ENGLISH_WAY = anyOf("street st road rd avenue ave lane ln boulevard blvd terrace crescent mews parkway");
const JOINED_WAY = String.raw`(?:stra(?:ß|ss)e|str\.|gasse|allee|straat|gracht|gatan|(?:weg|platz)(?= \d{1,3}(?!\d)))`;
const LINKING = anyOf("a an the on in at for of to per and or my our is was does did which what down month year");
const STREET_NAME = String.raw`(?:${PARTICLE} ){0,2}(?:${DATE}|\d{1,2} \p{L}{3,9}|${PROPER_NAME})`;
const ANY_STREET_NAME = String.raw`(?:${STREET_NAME}|(?:${PARTICLE} ){0,2}[\p{L}'’-]{2,30})`;
// What follows a street is its town and postcode, in any case and with or without a comma.
const POSTCODE_TOWN = String.raw`,? (?!\d+000)\d{5} (?!${anyOf("euro euros eur dollars usd a per par im pro al")})(?:${TOWN}|\p{Ll}[\p{L}-]{2,30})`;
const TOWN_ZIP = String.raw`,?(?: \p{L}{2,20}){1,3},? (?!${LINKING})\p{L}{2} (?!\d+000)\d{5}(?!\d)`;
const AND_TOWN = String.raw`(?:${POSTCODE_TOWN}|${TOWN_ZIP}|(?:,| -| ${AT}) (?:\d{4,5} )?${TOWN}){0,2}`;
const UNIT = `,? (?:${anyOf("apt apt. apartment unit suite ste ste. flat")} #?|#)${HOUSE}`;
const ADDRESS_LABEL = anyOf("adresse adresse_postale domicile indirizzo residenza anschrift wohnort address");
const LIVING = anyOf(
  "demeurant domicilié domiciliée domiciliés residente residenti wohnhaft residing fait signed live lives living habite habitons vivons wohne wohnen lebe leben abito abitiamo vivo viviamo",
);
const POSTCODE_LABEL = anyOf("code_postal cp cap plz postleitzahl postcode zip zip_code");

/** Streets, postcodes and the towns beside them. */
export const ADDRESSES: Rule[] = [
  hide(
    "place",
    regex`${HOUSE},? (?:${FRENCH_WAY} ${ANY_STREET_NAME}|${FRENCH_WAY_OR_WORD} ${STREET_NAME})${AND_TOWN}`,
    regex`${FRENCH_WAY} ${STREET_NAME}${AND_TOWN}`,
    regex`${ITALIAN_WAY} ${STREET_NAME},? (?:n[.°] ?)?${HOUSE}${AND_TOWN}`,
    regex`(?<![\p{L}-])(?:\p{Lu}[\p{L}-]{1,40} ?)${GERMAN_WAY} ?${HOUSE}${AND_TOWN}`,
    regex`${anyOf("am an_der im in_der auf_dem zum unter_den")} [\p{L}-]{3,40} ${HOUSE}(?=(?:,| in)?\s\d{4,5} (?![Ee]uro)\p{L})`,
    regex`${HOUSE},? (?:(?:${CAPITALISED}\.?|\d{1,3}(?:st|nd|rd|th)) ){1,4}${ENGLISH_WAY}${AND_TOWN}`,
    // Whatever kind of way it is, a flat's number or a town with its state and code shows an address.
    regex`${HOUSE}(?: ${CAPITALISED}\.?){1,4}(?:${UNIT}|(?=,${TOWN_ZIP}))${AND_TOWN}`,
    regex`${HOUSE},? (?:(?!${LINKING})[\p{L}'’]{2,20} ){1,2}${SURE_ENGLISH_WAY}${AND_TOWN}`,
    regex`${anyOf("at on to of is for buy rent afford")} (?<it>${HOUSE} (?:(?!${LINKING}|too )[\p{L}'’]{3,20} ){1,2}${ENGLISH_WAY}(?! (?:to|too|more|less) )${AND_TOWN})`,
    regex`(?:${CAPITALISED}(?<!${LINKING}|Wall|High|Main) ){1,2}(?:Street|Road|Avenue|Lane|Crescent|Terrace|Boulevard|Ave|Rd|Blvd)(?!\p{L})`,
    regex`(?<!\p{L})[\p{L}-]{3,40}${JOINED_WAY}(?: ?${HOUSE})?(?!\p{L})${AND_TOWN}`,
    regex`${anyOf("rue impasse")} (?:${PARTICLE} ){1,2}[\p{L}'’-]{3,30}`,
    regex`${anyOf("viale piazza piazzale vicolo calle avenida rua")} ${ANY_STREET_NAME}(?:,? ${HOUSE})?${AND_TOWN}`,
    regex`${anyOf("in di a")} (?<it>${anyOf("via corso")} (?:${STREET_NAME}|(?:[\p{L}'’]{2,20} ){1,2}${HOUSE})${AND_TOWN})`,
    anyCase(regex`(?<![\p{L}\d])[A-Z]\d[A-Z] ?\d[A-Z]\d(?![\p{L}\d])`),
    anyCase(regex`(?<![\p{L}\d])[A-Z]{1,2}\d[A-Z\d]? ?\d(?!st|nd|rd|th)[A-Z]{2}(?![\p{L}\d])`),
    regex`(?:${PROPER_NAME},? )?(?<![\p{L}\d])[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}(?![\p{L}\d])`,
    regex`${PROPER_NAME},? [A-Z]{2} \d{5}(?:-\d{4})?(?!\d)`,
    regex`${CAPITALISED} \(\d{5}\)`,
    regex`${LIVING} ${AT} (?<it>${TOWN})`,
    anyCase(regex`postcode(?: is)?${THEN}(?<it>[A-Z]{1,2}\d[A-Z\d]?)(?![\p{L}\d])`),
    regex`${POSTCODE_LABEL}(?: ${anyOf("is est ist è")})?${THEN}(?<it>(?!\d+000)\d{4,5})(?!\d)`,
  ),
];

/** What is an address only in a document: in a question, "flat 500" and "20000 Kredit" are amounts. */
export const FORM_ADDRESSES: Rule[] = [
  hide(
    "place",
    regex`(?<![\d.,/-])(?:[A-Z]{1,2}-\d{4,5}|\d{5}) ${TOWN}`,
    regex`${anyOf("appartement appt apt apt. flat bâtiment bât. interno bp po_box postfach")} ${HOUSE}`,
    regex`${anyOf("ville commune comune città ort city town")} ?: ?(?<it>${TOWN})`,
    regex`${ADDRESS_LABEL} ?[:|\t][ \t]{0,40}(?<it>[\p{L}\d][\p{L}\d ,.'’/-]{3,120})`,
  ),
];
