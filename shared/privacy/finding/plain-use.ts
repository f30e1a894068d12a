import { isFirstName } from "./ordinary.ts";
import type { Passage, Word } from "./passage.ts";
import { calendarWords } from "./public-words.ts";
import { followsPerson, isDeterminer, isKin, isLinking, isPossessive, isRole, leadsToPerson, oneOf } from "./usage.ts";

// The name of somebody whom the household knows is hidden, unless its sentence plainly uses the ordinary word.

/** Whether a word that is a known person's name can only be the month, the noun or the verb here. */
export function isPlainlyOrdinary(passage: Passage, word: Word): boolean {
  const { previous } = word;
  if (isPossessive(passage, word)) return isDeterminer(previous);
  if (isKin(previous) && !isModal(word)) return false;
  if (isModal(word) && !word.standsOut && isPlainModal(word)) return true;
  if (calendarWords().has(word.word)) return isPlainDate(word);
  if (isSeason(word) && !word.standsOut && leadsToTime(previous)) return true;
  if (word.standsOut) return isDeterminer(previous) && word.isGeneric;
  return isPlainNoun(word) || isPlainVerb(word) || isPlainAdjective(word);
}

// "For", "on" and "from" lead to a person as readily as to a month.
const leadsToTime = oneOf(`in since until till during through throughout early late mid last this next every
  en depuis fin debut mi seit bis ab im ende anfang mitte nel fino inizio fine scorso`);
const isSeason = oneOf("spring summer autumn fall winter");
const isPeriod = oneOf("month end start beginning middle mois fin debut monat mese fine inizio");
const isOf = oneOf("of de d di");
const isRecent = oneOf("dernier prochain scorso prossimo");

function isPlainDate(word: Word): boolean {
  const { previous, next } = word;
  const hasYearOrDay = /^(?:(?:19|20)\d\d|[0-3]?\d)$/.test(next?.word ?? "") && !isCounted(next?.next);
  if (hasYearOrDay && !leadsToPerson(previous) && previous?.word !== "pay") return true;
  if (followsPerson(next) && !leadsToTime(previous)) return false;
  const day = /^(?:st|nd|rd|th|er)$/.test(previous?.word ?? "") ? previous?.previous : previous;
  const isOfPeriod =
    isOf(previous) && (isPeriod(previous?.previous) || /^(?:st|nd|rd|th)$/.test(previous?.previous?.word ?? ""));
  // Italian says "a maggio", and French "à Noël", but also "donner à Avril".
  const isAt = /^ad?$/.test(previous?.word ?? "") && (word.languages.includes("it") || word.word === "noel");
  const isFeastOf =
    word.word === "noel" &&
    isOf(previous) &&
    /^(?:reveillon|fetes?|vacances|repas|marche|prime)$/.test(previous?.previous?.word ?? "");
  return (
    /^[0-3]?\d$/.test(day?.word ?? "") ||
    leadsToTime(previous) ||
    isDeterminer(previous) ||
    isRecent(next) ||
    isOfPeriod ||
    (isAt && !isGiving(previous?.previous)) ||
    isFeastOf ||
    isAmongMonths(word)
  );
}

const isCounted = oneOf("dollars dollar bucks pounds quid euro euros a per");
const isGiving = oneOf("donner donne verse verser dare dato do diamo regalo regalare cadeau");
const isComparing = oneOf("compare between vergleiche zwischen comparer entre confronta tra");

// May and August may be two children, but nobody is called July.
function isAmongMonths({ previous, next }: Word): boolean {
  const before = isLinking(previous) ? previous?.previous : previous;
  const after = isLinking(next) ? next?.next : next;
  return [before, after].some(
    (other) =>
      other !== undefined &&
      calendarWords().has(other.word) &&
      (!isFirstName(other.word) ||
        [previous, next].some(isUpTo) ||
        [previous, before?.previous].some((lead) => isComparing(lead) || leadsToTime(lead))),
  );
}

const isUpTo = oneOf("to through until bis");
const isModal = oneOf("will may");
const isSubject = oneOf("i we you it they he she there ich man er sie");
const isObject = oneOf("it me us them all everything");
const isAuxiliary = oneOf("is was can could should would will pay about than s if");
const isBareVerb = oneOf("be go get rise fall drop grow last cover stay keep run come change increase exceed help");
const isPersonsVerb = oneOf("is was has had and or got lost paid spent bought said gave sent took");

// "Will we manage?" and "the rent will rise", but "will wants a truck" and "can will afford it".
function isPlainModal({ previous, next }: Word): boolean {
  if (isSubject(previous) || isSubject(next)) return !leadsToPerson(previous);
  if (!next || isPersonsVerb(next) || isLinking(next) || leadsToPerson(previous)) return false;
  if ((isAuxiliary(previous) && !isDeterminer(previous?.previous)) || isLinking(previous))
    return previous?.word === "and" && isDeterminer(next);
  // A modal is followed by a bare verb, or by its subject and then one: "will groceries go up".
  const isInflected = /[^s]s$|[^e]ed$|...ing$/.test(next.word) && !isDeterminer(next);
  const hasVerb = [next.next, next.next?.next].some(isBareVerb);
  return !isInflected || (next.isGeneric && hasVerb && !followsPerson(next));
}

// "The bill", "the gas bill", "electricity bill".
function isPlainNoun(word: Word): boolean {
  const { previous } = word;
  if (isDeterminer(previous)) return true;
  if (!previous || isLinking(previous) || leadsToPerson(previous) || isAuxiliary(previous)) return false;
  if (followsPerson(word.next) || (word.isCapitalised && !previous.isCapitalised)) return false;
  const isCompound =
    previous.isGeneric && (word.isGeneric || (previous.previous?.word === "with" && !isRole(previous)));
  return isDeterminer(previous.previous) || (isCompound && word.languages.includes("en"));
}

// "Mark this as paid", "we hope", "prices rose".
function isPlainVerb({ word, previous, next }: Word): boolean {
  if (/^(?:i|we|you|they|je)$/.test(previous?.word ?? "")) return true;
  if (word === "rose" && /..s$/.test(previous?.word ?? "") && !leadsToPerson(previous) && !isAuxiliary(previous))
    return true;
  const isCommand = !previous || isSubject(previous.previous) || previous.word === "please";
  const hasObject = isObject(next) || (isDeterminer(next) && !isTimeWord(next));
  return isCommand && hasObject && !leadsToPerson(previous) && !isAuxiliary(previous);
}

const isTimeWord = (word?: Word) =>
  /^(?:last|next)$/.test(word?.word ?? "") || /^(?:year|month|week)$/.test(word?.next?.word ?? "");
const isDegree = oneOf("very too so more be tres trop plus sehr piu molto troppo");
const isBeing = oneOf("est sont pas ete il elle suis etre rester sono sto essere stare restare rimanere sentirmi");

// "Où est claire ?" asks about somebody.
const asksOfPerson = oneOf("ou en qui combien doit peut va deve puo fa far fare");

// "Too young", "la situation est claire".
function isPlainAdjective({ previous, isCapitalised }: Word): boolean {
  return !isCapitalised && (isDegree(previous) || (isBeing(previous) && !asksOfPerson(previous?.previous)));
}
