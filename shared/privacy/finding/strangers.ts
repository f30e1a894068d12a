import type { Span } from "../../base/reading/wording.ts";
import { isGivenName } from "../../base/text/given-names.ts";
import { dictionary } from "../../view/merchants/brands/dictionary.ts";
import { isNewWord } from "./new-words.ts";
import {
  isEveryday,
  isFarFetched,
  isFirstName,
  isGermanMatter,
  isListed,
  isSurname,
  isUninflected,
} from "./ordinary.ts";
import type { Passage, Word } from "./passage.ts";
import { calendarWords } from "./public-words.ts";
import { isMistyped } from "./slips.ts";
import { isUsedAsTown } from "./towns.ts";
import {
  followsPerson,
  isDeterminer,
  isKin,
  isLinking,
  isPossessive,
  isRole,
  isUsedAsPerson,
  leadsToPerson,
  oneOf,
} from "./usage.ts";

// Finds names that neither the ledger nor the memory holds.

const isShortTitle = oneOf("mr mrs ms mx dr prof mme mlle herr herrn sig sigra dott dottssa ssa ra avv ing");
const isLongTitle =
  oneOf(`miss doctor professor sir pastor rabbi father nurse coach monsieur madame mademoiselle docteur
  docteure maitre professeur frau doktor familie signor signore signora signorina dottor dottore dottoressa avvocato`);
const isPet = oneOf(`dog cat puppy kitten rabbit hamster horse pony parrot chien chienne chiot chat chatte chaton lapin
  cheval hund hundin welpe katze kater kaninchen pferd cane cagna cagnolino gatto gatta coniglio cavallo`);
const isRelation = (word: Word) => isKin(word) || isRole(word) || isPet(word);
// Verbs that follow their subject's name, and never another verb.
const isDoing = oneOf(`wants needs has had is was got gets lost earns spends pays owes starts goes turns eats costs cost
  veut est doit coute gagne ist hat muss braucht mochte kostet vuole ha deve sta costa guadagna`);
const isAdverb = oneOf("still just long ever even only also never now often always already too non ne");
const isOwning = oneOf("my our his her mon ma notre mein meine meinen unser unsere unseren mio mia nostro nostra");
const isNaming = oneOf(
  "called named appelle appelee appele prenomme prenommee nomme heisse heisst namens chiamo chiama chiamato chiamata",
);
const isParticle = oneOf("de du le la di da del della van von der den al el ben o d mc st");
const isModal = oneOf("will may can");
const SAYS_WHO = /(?:^| )(?:i am|i m|name is|name s|je suis|nom est|ich bin|name ist|sono|nome e)$/;

/** Names that a title, a relation or "I am" introduces, in any case. */
export function findIntroduced(passage: Passage): Span[] {
  return passage.words.flatMap((cue, at) => {
    let first = passage.words[at + 1];
    const gap = passage.text.slice(cue.end, first?.start);
    if (!first || !(isShortTitle(cue) ? /^\.? ?$/ : /^,? $/).test(gap)) return [];
    const { start } = first;
    if (isShortTitle(cue) || isLongTitle(cue)) while (isParticle(first) && first.next) first = first.next;
    const isCue = isShortTitle(first) || isLongTitle(first);
    return !isCue && isIntroduced(cue, first) ? [{ start, end: lastOfName(passage, first).end }] : [];
  });
}

function isIntroduced(cue: Word, word: Word): boolean {
  if (!/^\p{L}{2}/u.test(word.word)) return false;
  if (namesKin(cue, word) || namesPet(cue, word)) return true;
  const isGiven =
    isFirstName(word.word) && (word.isCapitalised || !(isEveryday(word.word) || isModal(word) || word.isGeneric));
  const isTerm = word.publicNames.some(({ type }) => type === "term");
  // "Meine Frau" is a wife, and "the doctor" has no name.
  const isTitle = isShortTitle(cue) || (isLongTitle(cue) && (cue.word !== "frau" || !isDeterminer(cue.previous)));
  if (isShortTitle(cue) && !/^(?:ing|ra)$/.test(cue.word))
    return (
      word.isCapitalised ||
      !word.isOrdinary ||
      isSurname(word.word) ||
      !(word.isGeneric || isEveryday(word.word)) ||
      isFirstName(word.word)
    );
  if (isTitle && cue.isCapitalised && word.isCapitalised && !/^(?:ing|coach)$/.test(cue.word))
    return !word.isGeneric || isSurname(word.word);
  if (isTitle || isRelation(cue) || isLongTitle(cue) || isNaming(cue)) {
    const isNoWord = !word.isOrdinary && (word.isCapitalised || !isListed(word.word));
    const isShop = word.publicNames.length > 0 && !isFirstName(word.word) && !isSurname(word.word);
    const isAddress = /^(?:frau|familie|madame|monsieur|signor|signora|dottor)$/.test(cue.word) && !isLinking(word);
    const isTitled = isTitle && isSurname(word.word) && (isAddress || (!isEveryday(word.word) && !word.isGeneric));
    const isDate = calendarWords().has(word.word) && !isFirstName(word.word);
    return !isShop && !isDate && (isGiven || isNoWord || isTitled || (word.standsOut && !word.isGeneric));
  }
  const lead = [cue.previous?.word, cue.word].join(" ").trim();
  const isOdd = !word.isOrdinary || (isUninflected(word.word) && !!word.next && !word.next.isOrdinary);
  const saysName = /^n[ao]m/.test(lead);
  return (
    SAYS_WHO.test(lead) &&
    !isTerm &&
    (isGiven || (isOdd && (saysName || word.isCapitalised || isSurname(word.word) || word.next?.isOrdinary === false)))
  );
}

const followsVerb = oneOf("for to that up down");

// "My wife hope wants a car", but not "will my wife hope for more" or "my son will need one".
function namesKin(cue: Word, word: Word): boolean {
  if (!isKin({ ...cue, word: cue.word.replace(/s$/, "") }) && !isKin(cue)) return false;
  if (!isOwning(cue.previous) || isAdverb(word) || isDoing(word)) return false;
  if (isModal(word)) return word.languages.includes("en") && isDoing(word.next) && word.next?.word !== "cost";
  if (isDoing(word.next)) return isFirstName(word.word) || (isSurname(word.word) && !word.isGeneric);
  const isVerb = followsVerb(word.next) || isDeterminer(word.next);
  return word.languages.includes("en") && isFirstName(word.word) && !isVerb;
}

// A pet may be called anything: "our dog Biscuit", but not "our dog food".
function namesPet(cue: Word, word: Word): boolean {
  if (isNaming(cue)) return (isPet(cue.previous) || isPet(cue.previous?.previous)) && !isDeterminer(word);
  if (!isPet(cue) || !isOwning(cue.previous) || isAdverb(word) || isDoing(word)) return false;
  if (word.standsOut) return true;
  if (word.isCapitalised) return !cue.languages.includes("en") && (!word.next || isDoing(word.next));
  const isEnglish = cue.languages.includes("en");
  if (isEnglish && /(?:ing|ly|walker|sitter|groomer|trainer|litter)$/.test(word.word)) return false;
  if (!isDoing(word.next)) return !isEnglish && !word.next && !isEveryday(word.word);
  // In French, an adjective comes here: "notre chien âgé coûte cher".
  const isWord = word.isGeneric || (cue.languages.includes("fr") && isEveryday(word.word));
  return /^(?:wants|needs|eats)$/.test(word.next?.word ?? "") || !isWord;
}

/** Capitalised words that are neither ordinary nor public, and given names that are used as such. */
export function findUnknown(passage: Passage): Span[] {
  const isLatin = ({ word }: Word) => /^\p{sc=Latin}/u.test(word);
  const isMostlyLatin = passage.words.filter(isLatin).length > passage.words.length / 2;
  return passage.words
    .filter((word) =>
      isLatin(word) ? isUnknownName(passage, word) : /^\p{L}{2}/u.test(word.word) && (isMostlyLatin || word.standsOut),
    )
    .map((word) => ({ start: word.start, end: lastOfName(passage, word).end }));
}

const LONGEST_ACRONYM = 4;

function isUnknownName(passage: Passage, word: Word): boolean {
  const isGiven = isFirstName(word.word);
  // "Wendy" is somebody, and "Wendy's" a restaurant.
  const isPublic = word.publicNames.some(
    ({ type, end }) => type !== "brand" || !isGiven || end > word.end || word.isOrdinary,
  );
  // "Qu'est-ce", "Dov'è", "Isn't".
  const isElided = /^['’](?!s(?!\p{L})|ll|d(?!\p{L}))\p{Ll}/u.test(passage.text.slice(word.end, word.end + 3));
  if (isPublic || isElided || isShortTitle(word) || isLongTitle(word)) return false;
  if ((word.word.length > 2 || word.next?.standsOut) && isUsedAsTown(passage, word)) return true;
  if (word.word.length < 3) return word.standsOut && !word.isOrdinary && isSurname(word.word);
  if (word.isOrdinary)
    return (
      isWordUsedAsName(passage, word) ||
      hasLoneCapital(word) ||
      isLowerCaseName(word) ||
      isPartyToPayment(passage, word)
    );
  if (isNewWord(passage, word)) return false;
  if (!word.isCapitalised) return !passage.isForeign && (isGiven || (word.word.length > 3 && isOddWord(passage, word)));
  if (isGiven || isSurname(word.word)) return true;
  const isAcronym = /^\p{Lu}+s?$/u.test(word.written) && word.written.replace(/s$/, "").length <= LONGEST_ACRONYM;
  const isCommand =
    /(?:[aei]|ez)$/.test(word.word) && (followsCommand(word.next) || calendarWords().has(word.next?.word ?? ""));
  return !isAcronym && !(word.opensSentence && (passage.isForeign || isCommand)) && !isChain(word);
}

// No list holds every form of a French or Italian verb.
const joinsVerbs = oneOf("e o et ou");

// Italian spends "in" a thing, and "a" a town or "da" a shop.
const isSpentOn = ({ previous, languages }: Word) =>
  languages.join() === "it" &&
  previous?.word === "in" &&
  /^(?:spe[ns]|va$|via$|soldi|euro)/.test(previous.previous?.word ?? "");

// In a text with no capitals, a word of no language is a name, unless it is a slip for a word.
// Only the English list is nearly whole, so in other languages it also has to stand where a name may.
function isOddWord(passage: Passage, word: Word): boolean {
  const { previous, next } = word;
  const mayBeName =
    word.languages.join() === "en" ||
    (isLinking(previous) && !joinsVerbs(previous) && !isSpentOn(word)) ||
    leadsToPerson(previous) ||
    followsPerson(next) ||
    isPossessive(passage, word);
  if (!mayBeName || isListed(word.word) || word.isGeneric || isChain(word)) return false;
  return isSurname(word.word) || !isMistyped(word.word);
}

// "Would Sandwich be cheaper?" Several capitals in a row, or one after an article, are a scheme or a feast.
function hasLoneCapital({ word, written, standsOut, isProductWord, previous, next }: Word): boolean {
  if (isGermanMatter(word) && !isListed(word)) return false;
  const isFamily = previous?.word === "the" && word.endsWith("s") && isSurname(word.slice(0, -1));
  const isAlone = !previous?.standsOut && !next?.standsOut && (isFamily || !isDeterminer(previous));
  return standsOut && isAlone && !isProductWord && /\p{Ll}/u.test(written) && !calendarWords().has(word);
}

// "Lent 50 to bob", "jack and harry": more often a name than a word, and with no article.
function isLowerCaseName({ word, languages, isGeneric, previous, next }: Word): boolean {
  const isName = isGivenName(word) && !isEveryday(word) && !isGeneric && !calendarWords().has(word);
  const isLed = (isLinking(previous) || leadsToPerson(previous)) && !isDeterminer(next);
  return isName && languages.includes("en") && isLed && (!next || isLinking(next) || followsPerson(next));
}

const isHandingOver =
  oneOf(`lend lent lending loaned borrow borrowed owe owes owed give gave gifted send sent pay paid repay
  repaid reimburse reimbursed venmo venmoed zelle zelled wired transferred
  prete preter emprunte donne donner dois doit rembourse rembourser verse envoye
  prestato prestare prestati dato dati devo restituito mandato`);
const isToOrFrom = oneOf("to from a ad da");
const isRepaying = oneOf("owes owed lent borrowed repaid paid gave sent");
const isUs = oneOf("me us");
const isSum = (word?: Word) => /^(?:\d+|back|money|dollars|bucks|pounds|quid|euros?)$/.test(word?.word ?? "");

// "Lent 50 to bob", "i owe frank 20", "pat paid me back": even an everyday word is a name here, if it can be one.
function isPartyToPayment(passage: Passage, word: Word): boolean {
  const { previous, next } = word;
  if (!isFirstName(word.word) || calendarWords().has(word.word) || isDeterminer(word) || isLinking(word)) return false;
  if (isRepaying(next) && isUs(next?.next)) return !previous || isLinking(previous) || leadsToPerson(previous);
  const endsName = !next || isLinking(next) || isSum(next) || isDeterminer(next) || isPossessive(passage, word);
  if (!endsName || isModal(word)) return false;
  if (isHandingOver(previous)) return !word.isGeneric || isSum(next);
  let verb = previous?.previous;
  while (isSum(verb)) verb = verb?.previous;
  return isToOrFrom(previous) && isHandingOver(verb);
}

const leadsToName = oneOf("an bei von mit");
const followsCommand = oneOf("le les mes nos gli il i tutte tutti");
const isChain = ({ word }: Word) =>
  !!dictionary("map")
    .get(word)
    ?.some(({ claim }) => claim !== "alone");

// "Did I pay Frank?", "Rose Baker", "a loan from Fletcher".
function isWordUsedAsName(passage: Passage, word: Word): boolean {
  const isFullName =
    word.standsOut &&
    isFirstName(word.word) &&
    word.next?.standsOut &&
    isSurname(word.next.word) &&
    !word.next.isGeneric;
  const isInHeading = word.previous?.standsOut && word.previous.isOrdinary && word.previous.end + 1 === word.start;
  if (!word.isCapitalised || (word.isGeneric && !isFullName) || isInHeading || calendarWords().has(word.word))
    return false;
  // German borrows words, but a seldom French one with no article is rather a name: "Was hat Gesine ausgegeben?"
  const isLed = leadsToPerson(word.previous) || isLinking(word.previous) || followsPerson(word.next);
  if (passage.isGerman && isLed && isFarFetched(word.word)) return true;
  const [isGiven, isRare] = [isFirstName(word.word), !isEveryday(word.word)];
  const hasSurname = word.next?.isCapitalised && isPartOfName(passage, word, word.next);
  const looksSo = isGiven
    ? word.standsOut || hasSurname || (isRare && (word.next ?? word.previous))
    : isSurname(word.word) && isRare && (word.standsOut || leadsToName(word.previous));
  return !!looksSo && isUsedAsPerson(passage, word);
}

const MOST_WORDS = 4;

function lastOfName(passage: Passage, first: Word): Word {
  let last = first;
  for (let count = 1; count < MOST_WORDS; count++) {
    const next = isParticle(last.next) && !last.next?.next?.isOrdinary ? last.next?.next : last.next;
    if (!next || !isPartOfName(passage, next.previous ?? last, next)) break;
    last = next;
  }
  return last;
}

function isPartOfName({ text }: Passage, previous: Word, word: Word): boolean {
  const gap = text.slice(previous.end, word.start);
  const isJoined = /^[ -]$/.test(gap) || (/^['’]$/.test(gap) && previous.word.length === 1);
  if (!isJoined || !/^\p{L}{2}/u.test(word.word) || calendarWords().has(word.word)) return false;
  if (isShortTitle(word) || (word.word.length < 3 && isListed(word.word))) return false;
  const isName = isSurname(word.word) || isFirstName(word.word);
  if (!word.isOrdinary)
    return word.isCapitalised
      ? isName || word.publicNames.length === 0
      : !previous.isCapitalised && word.publicNames.length === 0;
  // German reads Steinbrugger as a compound, but after a name and before a comma it is the surname.
  const endsPhrase = /^\s*(?:[,.;:!?]|$)/.test(text.slice(word.end, word.end + 3));
  if (endsPhrase && word.isCapitalised && previous.isCapitalised && !isListed(word.word) && !word.isGeneric)
    return true;
  if (endsPhrase && !previous.isCapitalised && isFirstName(previous.word) && !word.isGeneric && !isEveryday(word.word))
    return true;
  if (word.standsOut) return isName || !word.isGeneric;
  return isName && !word.isGeneric && word.isCapitalised === previous.isCapitalised && !isEveryday(word.word);
}
