import type { Span } from "../../base/reading/wording.ts";
import { findTerms } from "../../view/names/find-terms.ts";
import type { PrivateSpan, TextSource } from "../private-span.ts";
import { type KnownName, ORIGINS } from "./known-names.ts";
import { isOneOfAKind } from "./new-words.ts";
import { isEveryday, isFirstName, isGermanMatter, isListed, isSurname, isUninflected } from "./ordinary.ts";
import { findInOtherScripts } from "./other-scripts.ts";
import type { Passage, Word } from "./passage.ts";
import { isPlainlyOrdinary } from "./plain-use.ts";
import { calendarWords } from "./public-words.ts";
import { findMisspelt } from "./slips.ts";
import { isUsedAsTown } from "./towns.ts";
import {
  isDeterminer,
  isIndefinite,
  isLinking,
  isPossessive,
  isRole,
  isUsedAsDate,
  isUsedAsLabel,
  isUsedAsPerson,
  oneOf,
} from "./usage.ts";

/** Where a text names something of the ledger or the memory. */
export function findKnown(passage: Passage, names: KnownName[], source: TextSource): PrivateSpan[] {
  const admits = (name: KnownName, span: Span) => isMeant(name, passage.wordsIn(span), passage, source);
  const spelt = [...findInOtherScripts(passage, names), ...findTerms(passage.text, names, true, admits)];
  const misspelt = source === "question" ? findMisspelt(passage, names) : [];
  const sightings = [
    ...spelt,
    ...misspelt.filter(({ start }) => !spelt.some((one) => one.start <= start && start < one.end)),
  ];
  return sightings.flatMap(({ start, end, terms }): PrivateSpan[] => {
    const found = terms.toSorted((a, b) => ORIGINS.indexOf(a.origin) - ORIGINS.indexOf(b.origin));
    const [surest] = found;
    const isReadable = found.some(({ origin }) => origin === "readable");
    if (!surest || (isReadable && ORIGINS.indexOf(surest.origin) > ORIGINS.indexOf("merchant"))) return [];
    // A town in a shop's text does not stand for the shop.
    const naming = surest.origin === "household" ? found.filter(({ origin }) => origin !== "mention") : found;
    const referents = new Map(
      naming.flatMap(({ standsFor }) => standsFor).map((one) => [`${one.type} ${one.key}`, one]),
    );
    const standsFor = surest.kind === "place" ? [] : [...referents.values()];
    return [{ start, end, kind: surest.kind, reason: surest.origin === "user" ? "user" : "known", standsFor }];
  });
}

// The guard finds a term of this length inside any word of a note or a document.
const LONG_TERM = 7;

/** Whether words that match a known name are used as that name, and not as ordinary words. */
function isMeant(name: KnownName, words: Word[], passage: Passage, source: TextSource): boolean {
  const [first] = words;
  if (!first) return false;
  const [written, letters] = [words.map(({ word }) => word).join(""), name.words.join("")];
  const isExact = written === letters;
  if (name.origin === "figure")
    return isExact && (source === "note" || (source === "document" && !/^(?:19|20)\d\d$/.test(letters)));
  if (name.origin === "readable") return isExact;
  const isGuarded = name.origin === "user" || (name.origin === "household" && source !== "question");
  if (isGuarded && isExact && words.length <= name.words.length) return true;
  if (isGuarded && source !== "question" && letters.length >= LONG_TERM && written.includes(letters)) return true;
  if (isExact && /\d{5}/.test(letters)) return true;
  const isExactLabel = isExact && name.origin === "label" && name.kind !== "account";
  if (isPublic(name, words)) return isExactLabel && isUsedAsLabel(passage, first, words.at(-1) as Word);

  if (isExact && words.length === 1 && source === "question" && isCommonNoun(name, first, passage)) return false;

  const isOrdinary = words.every((word) => word.isOrdinary);
  if (!isExact && !isOrdinary) return isVariant(name, words);
  if (!isExact && words.length > 1 && written === `${letters}s`)
    return source === "question" && isPhraseMeant(name, words, passage);
  if (!isExact) return isGenitive(name, first, passage) || isDeclined(name, first);
  if (!isOrdinary) return true;
  if (words.length !== name.words.length)
    return name.origin !== "mention" && (first.standsOut || (words.length === 1 && isCoined(written, first)));
  // A document writes its own terms with capitals: Capital, Total, Prêt.
  if (source === "document" && (words.length === 1 || name.origin !== "merchant")) return false;
  return words.length > 1 ? isPhraseMeant(name, words, passage) : isWordMeant(name, first, passage);
}

// A bank's text or a title also says what a person or a thing is: "la badante", "un casale".
function isCommonNoun({ origin, kind, isProper }: KnownName, word: Word, passage: Passage): boolean {
  if (origin !== "part" && origin !== "mention") return false;
  if (isRole(word)) return isDeterminer(word.previous) && !word.standsOut;
  if (origin !== "mention" || kind !== "name" || word.isCapitalised) return false;
  if (isFirstName(word.word) || isSurname(word.word)) return false;
  // English borrows "uni" and "resto", which its dictionary lacks.
  return !isProper && ((!word.isOrdinary && isEveryday(word.word)) || isOneOfAKind(passage, word));
}

// Whether the words belong to a public name: Roth in "Roth IRA", or Amazon in the text of a payment to somebody else.
function isPublic({ origin, kind }: KnownName, words: Word[]): boolean {
  const [first, last] = [words[0] as Word, words.at(-1) as Word];
  return first.publicNames.some(({ type, end, wordCount }) => {
    if (end < last.end) return false;
    // The school may be called after the feast's saint.
    if (type === "feast") return origin !== "household" && words.length === 1;
    if (wordCount > words.length) return origin !== "household" || first.isGeneric;
    if (origin === "mention") return type === "term" || (type === "brand" && !isFirstName(first.word));
    if (origin === "label") return type !== "city" && (first.isOrdinary || !isFirstName(first.word));
    if (kind === "account") return type === "term" && first.isOrdinary;
    return origin === "part" && type === "term" && !isFirstName(first.word) && !isSurname(first.word);
  });
}

// A name with a genitive s and no apostrophe: "Lasses Führerschein" is about Lasse, though English has "lasses".
function isGenitive({ words, kind }: KnownName, word: Word, passage: Passage): boolean {
  const letters = words.join("");
  if (word.word !== `${letters}s` || isEveryday(word.word) || word.isGeneric) return false;
  if (!passage.isGerman) return kind === "person" && word.isCapitalised && isFirstName(letters) && !isEveryday(letters);
  if (isDeterminer(word.previous)) return false;
  return (
    isFirstName(letters) || (kind === "person" && word.isCapitalised && isSurname(letters)) || isCoined(letters, word)
  );
}

// "Im Löwen" is the inn Zum Goldenen Löwe.
const isDeclined = ({ words, origin }: KnownName, word: Word) =>
  origin === "part" && /^(?:n|en|s)$/.test(word.word.replace(words.join(""), "")) && isUsedAsShop(word);

/** Whether a word passes for ordinary only because it can be read as a compound, as Steinkuhl and Finkenweg can. */
const isCoined = (letters: string, { isGeneric }: Word) =>
  !isListed(letters) && !isGeneric && !isGermanMatter(letters) && !calendarWords().has(letters);

/** Whether words that hold a name, with an ending or glued or cut short, mean it. Christmas does not mean Chris. */
function isVariant(name: KnownName, words: Word[]): boolean {
  const [first, letters] = [words[0] as Word, name.words.join("")];
  const written = words.map(({ word }) => word).join("");
  const hasEnding = written.startsWith(letters) && words.length === name.words.length;
  // Hollywood is not Holly, but "Wendys" may be Wendy's.
  const isPublic = first.publicNames.some(({ type }) => type !== "city");
  if (isPublic && (name.origin !== "household" || !hasEnding || written.length > letters.length + 2)) return false;
  const isSlight = name.origin === "mention" || name.origin === "label" || name.words.every(isEveryday);
  return !isSlight || (hasEnding && !isEveryday(letters)) || (name.origin === "household" && name.kind === "person");
}

/** `isMeant` for several ordinary words in a row. */
function isPhraseMeant({ origin, kind, standsFor }: KnownName, words: Word[], passage: Passage): boolean {
  const [first, last] = [words[0] as Word, words.at(-1) as Word];
  const hasCapitals = first.isCapitalised && last.standsOut;
  const telling = words.filter(({ isGeneric, word }) => !isGeneric && !calendarWords().has(word)).length;
  if (origin === "label" || kind === "account") {
    // "Loft conversion" is the tag of that name, but "a new kitchen" need not be the goal.
    const isTag = standsFor.some(({ type }) => type === "tag" || type === "category");
    const isHolding =
      kind === "account" &&
      (last.next?.word === "balance" || (telling > 0 && /^(?:in|into|from|to)$/.test(first.previous?.word ?? "")));
    return hasCapitals || isHolding || (isTag && telling > 0) || isUsedAsLabel(passage, first, last);
  }
  if (origin !== "part") return hasCapitals || telling > 0 || (kind === "person" && origin === "household");
  if (words.every(({ word }) => word.length === 1)) return passage.text.slice(first.end, last.start).includes("&");
  if (isDeterminer(first) || first.word.length < 3 || last.word.length < 3) return false;
  const isNamed = isLedToShop(first) || (first.isCapitalised && last.isCapitalised && !first.opensSentence);
  const isSeldom = words.every(({ word }) => !isEveryday(word) && !isGermanMatter(word));
  return telling > 1 || (telling > 0 && (isNamed || isSeldom));
}

const leadsToShop = oneOf("at chez bei beim da dal presso");

// A member goes by a given name, and a payee by either of theirs. "Quanto costa" is no question about Serena Costa.
function isHowCalled({ origin, kind, isCalledSo }: KnownName, { word, isGeneric }: Word): boolean {
  if (kind !== "person") return false;
  if (isCalledSo && (origin === "household" || !(isGeneric || isGermanMatter(word)))) return true;
  if (origin === "household") return isFirstName(word) && !isEveryday(word);
  const isName = isFirstName(word) || (isSurname(word) && !isGeneric && !calendarWords().has(word));
  return isName && origin !== "mention";
}

// People shorten a name to its telling word. A seldom one is hidden anywhere, and an everyday one as "the goat".
function standsForName({ word, previous, next, isGeneric, languages }: Word, kind: PrivateSpan["kind"]): boolean {
  if (isGeneric || calendarWords().has(word) || isIndefinite(previous)) return false;
  // What a person was paid for stands beside their name, and takes an article: "le ménage".
  if (kind === "person" && (isDeterminer(previous) || isDeterminer(previous?.previous))) return false;
  // "La scuola materna" has an adjective, and "la pierre" is not Pierre.
  const isNounPhrase = isDeterminer(previous)
    ? isFirstName(word)
    : isDeterminer(previous?.previous) && !isLinking(previous);
  if (isNounPhrase && !languages.includes("en")) return false;
  return !isEveryday(word) || (previous?.word === "the" && next?.word !== "of");
}

// A double-barrelled name: "castellano-young".
function isBesideName({ previous, next, start, end }: Word, { text }: Passage): boolean {
  return (
    (text[start - 1] === "-" && previous?.isOrdinary === false) || (text[end] === "-" && next?.isOrdinary === false)
  );
}

const isWay = oneOf("street st road rd avenue ave lane close drive court crescent terrace way");
const isAtThe = oneOf("au aux al alla allo dal dalla beim im zum");
const isPeriod = oneOf("day week month year last past");
const leadsToPayee = oneOf("to from on pay paid paying");

const isThe = oneOf("the la l der dem");
const isLedToShop = ({ previous }: Word) =>
  leadsToShop(previous) || isAtThe(previous) || (isThe(previous) && leadsToShop(previous?.previous));

// "How much at the kettle", "combien au phare", "what goes to orchard each month".
function isUsedAsShop(one: Word): boolean {
  const { previous, next, isGeneric, word } = one;
  if (isGeneric || calendarWords().has(word) || /^(?:least|most|once|all|home|work|night|moment|end|time)$/.test(word))
    return false;
  if (isLedToShop(one)) return true;
  // An object makes it a verb: "to feed a family".
  const hasObject = previous?.word === "to" && /^(?:an?|the|my|our)$/.test(next?.word ?? "") && !isPeriod(next?.next);
  return leadsToPayee(previous) && !hasObject && (!next || isLinking(next) || isDeterminer(next));
}

/** `isMeant` for one ordinary word. */
function isWordMeant(name: KnownName, word: Word, passage: Passage): boolean {
  const { origin, kind } = name;
  // A word that the owner chose for a tag, such as "custody", tells as much as the tag.
  const isTag = kind === "label" && name.standsFor.some(({ type }) => type === "tag" || type === "category");
  if (isTag && standsForName(word, kind)) return true;
  if (origin === "label") return isUsedAsLabel(passage, word, word) && !(kind === "account" && word.isGeneric);
  if (kind === "account")
    return origin === "household" && !word.isGeneric && (word.standsOut || isUsedAsLabel(passage, word, word));
  // "Combien à boulanger" lacks the article that the trade would have.
  const isPayee =
    origin === "part" && name.isCalledSo === true && isLinking(word.previous) && !isGermanMatter(word.word);
  if ((isPayee || isHowCalled(name, word)) && !isPlainlyOrdinary(passage, word)) return true;
  if (kind === "person" && isBesideName(word, passage)) return true;
  if (origin === "household" && kind === "person") return !isHowCalled(name, word) && isUsedAsPerson(passage, word);
  if (isUsedAsDate(passage, word)) return false;

  const isRare = !isEveryday(word.word) && !word.isGeneric;
  const isShop =
    (leadsToShop(word.previous) && (word.isCapitalised || isRare)) || (origin !== "mention" && isUsedAsShop(word));
  if (origin === "household")
    return (
      word.standsOut ||
      isShop ||
      isUsedAsTown(passage, word) ||
      isCoined(word.word, word) ||
      (isRare && !isDeterminer(word.previous))
    );

  // Beside a person's name, Betreuung is what was paid for. A café may well be called Auszeit.
  const isPurpose = (kind === "person" || origin === "mention") && isGermanMatter(word.word);
  if (passage.isGerman && (isIndefinite(word.previous) || isPurpose)) return false;
  if (isCoined(word.word, word) && !word.publicNames.length) return true;
  const isPerson = (isFirstName(word.word) || isSurname(word.word)) && isUsedAsPerson(passage, word);
  const hasCapital = word.isCapitalised && !word.opensSentence;
  // A word for a trade can be a name too: "Biscuit's surgery", "at montessori".
  if (hasCapital && word.isGeneric && isPossessive(passage, word)) return true;
  const mayBePlural = kind !== "school" && word.word.endsWith("s");
  if (origin === "part" && leadsToShop(word.previous) && !isEveryday(word.word) && !mayBePlural) return true;
  if (word.isGeneric || calendarWords().has(word.word)) return kind === "person" && isPerson && hasCapital;
  if (word.standsOut || isUninflected(word.word) || (isPerson && hasCapital)) return true;
  if (name.isProper && isWay(word.next) && !isDeterminer(word.previous)) return true;
  if (origin === "mention")
    return (
      isRare &&
      ((isPerson && isFirstName(word.word)) || (!!name.isProper && !passage.isGerman && standsForName(word, kind)))
    );
  const isGermanName = passage.isGerman && isRare && (word.isCapitalised || !/\p{Lu}/u.test(passage.text));
  // A sentence's first word has a capital anyway: "Kestrel last month?", "Orchard, how much?".
  const isTopic = word.opensSentence && (isRare || /^\s*(?:[,?!.]|$)/.test(passage.text.slice(word.end, word.end + 3)));
  return isShop || isGermanName || isTopic || standsForName(word, kind) || (isPerson && (kind === "person" || isRare));
}
