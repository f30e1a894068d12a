import { isGivenName } from "../../base/text/given-names.ts";
import { entriesOf, splitWords } from "../../base/text/phrases.ts";
import { marksOf } from "../../base/text/word-list.ts";
import { MARKS } from "../../base/text/word-marks.ts";
import { findTradeWord } from "../../view/categories/trade-words.ts";
import type { Vocabulary } from "../../view/names/term.ts";
import { calendarWords, LANGUAGES, type Language } from "./public-words.ts";

/** Whether a folded word is among the most common of its language. */
export const isEveryday = (word: string) => (marksOf(word) & MARKS.everyday) !== 0;
/** Whether a folded word is in the word list of any of the four languages. */
export const isListed = (word: string) => LANGUAGES.some((language) => isIn(language, word));
/** Whether German texts use a word, but never with an ending, as they use the name of a town. */
export const isUninflected = (word: string) => marksOf(word) === MARKS.germanPart;
/** Whether only the French or the Italian list has a word, and as a seldom one. */
export const isFarFetched = (word: string) =>
  isListed(word) && !isIn("en", word) && !isIn("de", word) && !isEveryday(word);
export const isSurname = (word: string) => (marksOf(word) & MARKS.surname) !== 0;
export const isFirstName = (word: string) => isGivenName(word) || (marksOf(word) & MARKS.givenName) !== 0;

/** The languages that have the most of these folded words: several, if the words do not settle it. */
export function languagesOf(words: string[]): Language[] {
  const counts = LANGUAGES.map((language) => words.filter((word) => word.length > 1 && isIn(language, word)).length);
  const leading = LANGUAGES.filter((_, at) => counts[at] === Math.max(...counts));
  // The other lists hold borrowed English words, so a tie in a whole sentence is English.
  return leading.includes("en") && words.length > 3 ? ["en"] : leading;
}

/** Whether a folded word is a plain word of these languages or of English, from which all of them borrow. */
export function isOrdinary(word: string, languages: Language[], vocabulary: Vocabulary): boolean {
  if (/^\d/.test(word)) return word.length <= 4;
  if (/^[a-z]$/.test(word) || vocabulary.has(word) || calendarWords().has(word)) return true;
  if (word.length > 7 && GERMAN_NAME_ENDING.test(word) && !isEveryday(word) && !isIn("en", word) && !isIn("fr", word))
    return false;
  if (["en" as const, ...languages].some((language) => marksOf(word) & MARKS[language])) return true;
  if (isFirstName(word)) return false;
  if (!isSurname(word) && isWholeTradeWord(word)) return true;
  return (
    !isSurname(word) &&
    word.length < LONGEST_WORD &&
    languages.some((language) => IS_FORMED[language](word, vocabulary))
  );
}

/** Whether a folded word is a plain word of any of the four languages. */
export const isOrdinaryAnywhere = (word: string, vocabulary: Vocabulary) =>
  isOrdinary(word, [...LANGUAGES], vocabulary);

// A trade word is also found inside a longer one, which may be a shop's name.
function isWholeTradeWord(word: string): boolean {
  const holdsOne = (letters: string) => findTradeWord(splitWords(letters)) !== undefined;
  return holdsOne(word) && !holdsOne(word.slice(1)) && !holdsOne(word.slice(0, -3));
}

const LONGEST_WORD = 50;
const MOST_PARTS = 4;
const isIn = (language: Language, word: string) => (marksOf(word) & MARKS[language]) !== 0;

// No list holds every word that a language's rules can make.
const IS_FORMED: Record<Language, (word: string, vocabulary: Vocabulary) => boolean> = {
  en: (word) => isIn("en", /^(?:over|under|re|un|non|pre|auto|sub|out|mis)(.{4,})/.exec(word)?.[1] ?? ""),
  fr: (word) =>
    isIn("fr", word.replace(/s$/, "")) || isIn("fr", /^(?:sur|sous|re|auto|co)(.{5,})/.exec(word)?.[1] ?? ""),
  de: (word, vocabulary) =>
    // German borrows from the other languages too: Saldo, Depot, bei Discountern.
    isListed(word) ||
    isBorrowedPlural(word) ||
    isGermanDoer(word, vocabulary) ||
    (!GERMAN_NAME_ENDING.test(word) &&
      [word, word.replace(/([aou])e/g, "$1")].some((spelling) => isGerman(spelling, vocabulary, MOST_PARTS))),
  it: (word) => {
    const stem = word.replace(/(?:mi|ci|[mc]el[oaie]|l[oaie]|ne)$/, "").replace(/(?:(?<=[cg])h)?.$/, "");
    return word.length > 6 && ["a", "e", "i", "o", "are"].some((ending) => isIn("it", stem + ending));
  },
};

// Surnames and villages are compounds too: Brinkmann, Rosenthal, Eichenau.
const GERMAN_NAME_ENDING =
  /(?:mann|m[ae][iy]er|huber|bauer|muller|schmidt?|berg|burg|bach|beck|dorf|hausen|heim|stein|feld|felde|hof|th?al|wald|brunn|born|kirchen|ingen|inger|stadt|stedt|furt|hagen|horst|rode|[^bhrt]au)(?:er|s)?$/;
const GERMAN_ENDING = /^(?:e[nmrs]?|[ns]|s?te?[nmrs]?|ung(?:en)?|in(?:nen)?)?$/;
const GERMAN_LINK = /^(?:e?[ns]?|er)$/;
const GERMAN_SHORT_FORM = /^(?:abo|ski|kfz|giro|dispo|kita|bio|uni|azubi|krypto|mini|jobber|riester|kasko)$/;
const GERMAN_PREFIX = /^(?:ab|an|auf|aus|bei|ein|mit|nach|um|un|vor|zu|ruck|rueck)$/;

const isBorrowedPlural = (word: string) => word.length > 9 && word.endsWith("ern") && isIn("en", word.slice(0, -3));

// A Pendler does "pendeln", and a Freiberufler has a "Freiberuf".
function isGermanDoer(word: string, vocabulary: Vocabulary): boolean {
  const stem = /^(.{4,})ler(?:n|in|innen)?$/.exec(word)?.[1];
  if (!stem) return false;
  return marksOf(`${stem}eln`) !== 0 || (stem.length > 7 && isGerman(stem, vocabulary, MOST_PARTS));
}

// The last part of a German noun says what it is. Hardly a family, street or village ends in one of these.
const GERMAN_MATTER = new RegExp(
  `(?:.{5}ung(?!en)|heit|keit|schaft|tion|${entriesOf(`geld miete zins kosten gebuhr gebuehr beitrag beitrage steuer preis
    zahlung kauf konto karte kredit darlehen vertrag auftrag schrift abschlag zuschuss gehalt rente plan fonds
    pflege hilfe unterricht kurs stunde dienst service arbeit zeit reise urlaub ticket bedarf mittel geschenk
    reparatur therapie training feier versand betrag pauschale zulage abgabe pramie lohn rucklage reserve polster
    puffer groschen police schuld schulden rendite anleihe rabatt bonus`).join("|")})(?:e?[ns]?)$`,
);

/** Whether a folded word is a German noun for a service, a payment or an idea: Betreuung, Gartenpflege, Hausgeld. */
export const isGermanMatter = (word: string) => GERMAN_MATTER.test(word) && !isSurname(word) && !isFirstName(word);

const ENGLISH_NAME_ENDING =
  /(?:ton|ford|field|wood|brook|land|water|well|hill|ridge|bridge|gate|port|mouth|pool|head|side|view|haven|stone|lake|town|bury|worth|house|hall|church|man|son|smith|grove|park|creek|spring|mount|rock|wall|way|bank|more|castle|mill|green|vale|dale|meadow|heath)s?$/;

/** Whether a folded word is two English words run together, and unlike a town or a family: haircare, not Millbrook. */
export function isEnglishCompound(word: string): boolean {
  if (word.length > LONGEST_WORD || ENGLISH_NAME_ENDING.test(word)) return false;
  const isPart = (part: string) => part.length > 3 && isIn("en", part) && (isEveryday(part) || !isFirstName(part));
  return [...word].some((_, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    return isPart(tail) && (head === "e" || (isPart(head) && [head, tail].some(isEveryday)));
  });
}

const GERMAN_PLACE_ENDING =
  /.{3}(?:markt|holz|beck|bruc?k|brucken|ha[fv]en|see|weiler|buttel|kirch|berge|walde|werder|munde|hain|ried|roda|busch|heide|moor|grun|reuth|furth|brook|stadt|feld|dorf|burg|berg|bach)$/;

/** Whether a folded word that passes for a German compound may as well be a village: Neumarkt, but not Kleinkram. */
export function mayBeVillage(word: string): boolean {
  if (isEveryday(word) || isGermanMatter(word) || /(?:ung|heit|keit|schaft|tion)s./.test(word)) return false;
  if (GERMAN_PLACE_ENDING.test(word)) return true;
  if (isBorrowedPlural(word)) return false;
  const tails = [...word].map((_, at) => word.slice(at)).filter((tail) => tail.length > 3);
  return !isListed(word) && !tails.some((tail) => isIn("de", tail) && (isEveryday(tail) || tail.length > 7));
}

/** Whether a word is German words run together, at most `parts` of them, with their links and an ending. */
function isGerman(word: string, vocabulary: Vocabulary, parts: number): boolean {
  for (let cut = word.length; cut >= 2; cut--) {
    const [head, rest] = [word.slice(0, cut), word.slice(cut)];
    const isWord = cut > 2 && isGermanPart(head, vocabulary);
    if (isWord && GERMAN_ENDING.test(rest)) {
      const isVerb = rest !== "" && isIn("de", `${head}en`);
      // A rare word counts only inside a compound: alone, it may be a town.
      if (isIn("de", head) || isVerb || (parts < MOST_PARTS && isLastPart(head, vocabulary))) return true;
    }
    if (parts === 1 || !(isWord || GERMAN_PREFIX.test(head))) continue;
    const tails = [0, 1, 2].filter((link) => GERMAN_LINK.test(rest.slice(0, link))).map((link) => rest.slice(link));
    if (tails.some((tail) => isGerman(tail, vocabulary, parts - 1))) return true;
  }
  return false;
}

const isLastPart = (part: string, vocabulary: Vocabulary) =>
  part.length > 6 ||
  GERMAN_SHORT_FORM.test(part) ||
  vocabulary.has(part) ||
  isEveryday(part) ||
  ["e", "en"].some((ending) => isIn("de", part + ending));

function isGermanPart(part: string, vocabulary: Vocabulary): boolean {
  if (GERMAN_SHORT_FORM.test(part) || vocabulary.has(part)) return true;
  if (isEveryday(part)) return isIn("de", part) || isIn("en", part);
  if (part.length < 4 || isFirstName(part)) return false;
  const forms = [part, `${part}e`, `${part}en`];
  return forms.some((form) => marksOf(form) & (MARKS.de | MARKS.germanPart)) || isWholeTradeWord(part);
}
