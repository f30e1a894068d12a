import { isGermanMatter, isListed, mayBeVillage } from "./ordinary.ts";
import type { Passage, Word } from "./passage.ts";
import { calendarWords } from "./public-words.ts";
import { isDeterminer, isLinking, oneOf } from "./usage.ts";

// A town may be called anything, so it is known by its place in the sentence: Bath, Sale, Sens, Cento, Weißwasser.

const LEADS_TO_PLACE = {
  en: oneOf("to in near from outside around"),
  fr: oneOf("a au aux vers sur"),
  de: oneOf("in nach aus bei bad nahe richtung"),
  it: oneOf("a ad verso"),
};
const isLiving = oneOf(`live lives living lived based born relocate relocating commute commuting
  habite habitent habitons habiter demenager demenage demenageons wohne wohnen wohnt umziehen umzug pendeln pendle
  abito abita abitiamo abitare trasferirci trasferirmi trasferiamo`);
const isHome = oneOf(`move moving moved house flat home cottage apartment condo place school
  vivre vivons maison appartement ziehen leben wohnung haus grundstuck vivere viviamo casa appartamento`);
const isManner = oneOf("comfort peace poverty debt cash full lungo credit raten ruhe frieden cote");

/** Whether an ordinary word stands where a town would. */
export function isUsedAsTown(passage: Passage, word: Word): boolean {
  const { previous, next } = word;
  const isLed = word.languages.some((language) => LEADS_TO_PLACE[language](previous));
  const isGrammar = (isDeterminer(word) && !word.standsOut) || isLinking(word);
  if (!isLed || isGrammar || isManner(word) || calendarWords().has(word.word)) return false;
  if (!/^\p{L}/u.test(word.word)) return false;
  const cue = previous?.previous;
  if (passage.isGerman) return isGermanTown(word, cue);
  // "A payment in Savings" and "move to Interest Only" name the product's own things.
  if (word.standsOut && !word.languages.includes("en")) return true;
  if (word.standsOut)
    return (
      isLiving(cue) ||
      !word.isProductWord ||
      (isHome(cue) && !(next?.standsOut && next.isGeneric)) ||
      previous?.word === "near"
    );
  const endsPhrase = !next || isLinking(next) || /^\s*[,;]/.test(passage.text.slice(word.end, word.end + 3));
  if (isLiving(cue) && previous?.word !== "to") return !word.isGeneric || endsPhrase || previous?.word === "from";
  return (isHome(cue) || isLiving(cue)) && endsPhrase && !word.isGeneric && previous?.word !== "from";
}

function isGermanTown(word: Word, cue: Word | undefined): boolean {
  // In lower case, a word before another may be an adjective.
  const mayBeNoun = word.isCapitalised || !word.next || !/e[mnr]$/.test(word.word);
  if (!mayBeNoun || isGermanMatter(word.word)) return false;
  if (cue && word.previous?.word === "bad" && LEADS_TO_PLACE.de(cue)) return true;
  const isAboutHome = isLiving(cue) || isHome(cue) || isLiving(word.next) || isHome(word.next);
  if (isAboutHome && (!word.isGeneric || !isListed(word.word) || isLiving(cue))) return true;
  return !word.isGeneric && mayBeVillage(word.word);
}
