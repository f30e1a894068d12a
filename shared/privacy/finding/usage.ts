import { entriesOf } from "../../base/text/phrases.ts";
import { isEveryday, isFirstName } from "./ordinary.ts";
import type { Passage, Word } from "./passage.ts";
import { calendarWords } from "./public-words.ts";

// How the words around an ordinary word show that it is used as a name: "the gas bill", but "did bill pay".

/** Tells whether a word is one of a list of folded words. */
export function oneOf(list: string): (word: Word | undefined) => boolean {
  const words = new Set(entriesOf(list));
  return (word) => word !== undefined && words.has(word.word);
}

const DETERMINERS = {
  en: oneOf("the a an my our your his her their this that these those each every any some no last next"),
  fr: oneOf("le la les l un une du des au aux mon ma mes notre nos ton ta son sa ses ce cet cette chaque quel quelle"),
  de: oneOf(`der die das den dem des ein eine einen einem einer mein meine meinen meinem meiner unser unsere unseren unserem
    unserer im am beim zum zur vom ins diesen diesem letzten nachsten kein keine viel`),
  it: oneOf("il lo la l le gli un uno una del della dei al alla nel nella mio mia nostro nostra questo questa ogni"),
};

/** Whether a word is an article or the like in its text's language: "an" is none in German. */
export const isDeterminer = (word?: Word) => !!word?.languages.some((language) => DETERMINERS[language](word));
const isOneOfMany = oneOf("a an any un une uno una des ein eine einen einem einer");
export const isIndefinite = (word?: Word) => isOneOfMany(word) && isDeterminer(word);
export const isKin =
  oneOf(`daughter son boy girl stepson stepdaughter hubby wife husband partner girlfriend boyfriend fiance fiancee mother mum mom dad sister brother
  aunt auntie uncle cousin niece nephew grandma grandpa granny grandmother grandfather grandson granddaughter
  friend neighbour neighbor colleague boss roommate flatmate
  fille fils femme mari epouse epoux compagne compagnon conjoint conjointe copine copain mere pere soeur frere tante oncle
  cousine neveu mamie papi ami amie voisin voisine collegue
  tochter sohn mann ehefrau ehemann partnerin freund freundin mutter vater schwester bruder onkel oma opa enkel enkelin
  nichte neffe nachbar nachbarin kollege kollegin
  figlia figlio moglie marito compagna compagno fidanzata fidanzato madre padre sorella fratello zia zio nonna nonno nipote
  cugina cugino amica amico vicina vicino collega`);
/** Whether a word says what somebody is to a household. A plain noun often follows it: "my dentist bill". */
export const isRole = oneOf(`baby child kid landlord landlady tenant nanny babysitter cleaner tutor therapist dentist ex
  carer caregiver housekeeper gardener childminder nounou proprietaire locataire jardinier
  vermieter vermieterin mieter tagesmutter putzfrau pflegerin badante colf tata inquilino giardiniere`);
/** Whether a word is a preposition or a conjunction. */
export const isLinking = oneOf(`for to with and or from of on at in by near vs versus than about
  pour avec et ou de d a chez sur fur mit und oder an von bei nach aus zu per con e o di da ad su`);
export const isSaint = oneOf("st ste saint sainte sankt san santa");
const isPronoun = oneOf("i we you it they he she there me us of out up je nous ich wir");
const leadsToTime =
  oneOf(`in since until till during from for by of through before after around over early late mid between
  than vs versus on last this next en de d depuis pour avant apres fin debut mi entre seit bis ab fur vor nach im zu ende
  anfang mitte da di per dopo ad`);
export const leadsToPerson = oneOf(`does did has give gave giving owe owes send sent lend lent paid ask tell
  chez hat bekommt verdient gibt kriegt`);
const leadsToAnybody = oneOf(
  "for to with and from pay can should is pour avec et de fur mit und an von per con e di da ha",
);
const leadsToAdjective = oneOf("very too so more be est sont pas tres plus sehr piu molto sono");
export const followsPerson =
  oneOf(`spend spends spent get gets got earn earns earned owe owes paid pays buy buys bought save saves
  saved need needs wants has depense gagne recoit ausgegeben bekommen spende speso guadagna`);
const namesLabel =
  oneOf(`tag tags tagged label labelled labeled category account goal event etiquette tague taguee categorie
  compte objectif schlagwort getaggt markiert kategorie konto etichetta taggato categoria conto`);

export const isPossessive = ({ text }: Passage, { end }: Word) => /^['’]s(?!\p{L})/u.test(text.slice(end, end + 3));

/** Whether a month or a feast is used as one, though somebody may be called so. */
export function isUsedAsDate(passage: Passage, word: Word): boolean {
  const { previous, next } = word;
  if (!calendarWords().has(word.word) || followsPerson(next)) return false;
  if (isPossessive(passage, word)) return isDeterminer(previous);
  const isDate = (other?: Word) => other !== undefined && calendarWords().has(other.word);
  const isFeast = /^(?:noel|paques|natale|pasqua)$/.test(word.word) && previous?.word === "a";
  const hasNumber = /^\d\d?$/.test(previous?.word ?? "") || /^(?:19|20)\d\d$/.test(next?.word ?? "");
  const isListed = [previous, previous?.previous, next, next?.next].some(isDate);
  return !word.isCapitalised || leadsToTime(previous) || isDeterminer(previous) || isFeast || hasNumber || isListed;
}

/** Whether an ordinary word that is somebody's name is used for that person. */
export function isUsedAsPerson(passage: Passage, word: Word): boolean {
  const { previous, next } = word;
  if (isUsedAsDate(passage, word)) return false;
  if (word.standsOut) return !(isDeterminer(previous) && isFirstName(word.word) && word.isGeneric);
  if (isDeterminer(previous)) return false;
  if (isPossessive(passage, word)) return true;
  if (word.opensSentence && word.isCapitalised)
    return (
      followsPerson(next) || (isFirstName(word.word) && !isPronoun(next) && !isDeterminer(next) && !word.isGeneric)
    );
  if (word.isCapitalised) return true;
  if (isPronoun(next) && next?.word !== "of") return false;
  // "C'est claire", "une idée claire".
  const describes =
    leadsToAdjective(previous) ||
    (isDeterminer(previous?.previous) && !leadsToAnybody(previous) && !leadsToPerson(previous));
  if (!isEveryday(word.word) && !word.isGeneric) return !describes || followsPerson(next);
  if (!isFirstName(word.word)) return false;
  return (
    leadsToPerson(previous) ||
    (followsPerson(next) && previous === undefined) ||
    (leadsToAnybody(previous) && (next === undefined || followsPerson(next)) && !word.isGeneric)
  );
}

/** Whether ordinary words are used as the name of a tag, a category or an account. */
export function isUsedAsLabel({ text }: Passage, first: Word, last: Word): boolean {
  const isMarked = /[#"“«„] ?$/.test(text.slice(Math.max(0, first.start - 2), first.start));
  const isJoined = /[_.]/.test(text.slice(first.start, last.end));
  const isCalled = first.previous?.word === "as" || first.previous?.word === "with";
  return (
    isMarked ||
    isJoined ||
    namesLabel(isCalled ? first.previous?.previous : first.previous) ||
    (namesLabel(last.next) && isDeterminer(first.previous) && !/^an?$/.test(first.previous?.word ?? ""))
  );
}
