import type { IsoDate } from "../../base/dates/dates.ts";
import { phrasesAt, splitWords, type Word } from "../../base/text/phrases.ts";
import { fold } from "../../base/text/words.ts";
import { PSEUDONYM } from "../../privacy/patterns.ts";
import { CATEGORY_WORDS, LOOSE_WORDS } from "./category-words.ts";
import { type Months, sortOf, type Trait } from "./facts.ts";
import type { Span } from "./passages.ts";
import { spansOf, textBefore } from "./passages.ts";
import { daysIn, periodsIn } from "./periods.ts";
import { strangersIn } from "./strangers.ts";
import {
  ACCOUNT_WORDS,
  ASIDE,
  CHANGE,
  CUES,
  type Cue,
  FALL,
  FILLER,
  JOINT,
  RISE,
  TRAITS,
  WHOLE,
} from "./vocabulary.ts";

/** Words that say something of a figure. A `subject` is a category, a merchant, a tag, or an item such as a loan. */
export interface Mention extends Span {
  about: "subject" | "account" | "person" | "period" | "day" | "measure" | "trait" | "direction" | "whole" | "unknown";
  /** Any of these may be meant. */
  categories?: string[];
  names?: string[];
  months?: Months[];
  days?: number[];
  cue?: Cue;
  trait?: Trait;
  /** A rise, a fall, or 0 for either. */
  direction?: number;
  /** The figure may be about it, but need not be: "since May", "excluding rent". */
  isAside?: boolean;
  /** The word also has a wider sense: "cash", "your card". */
  isLoose?: boolean;
  /** It was reached through a pronoun, such as "it", which may also stand for nothing. */
  isPointed?: boolean;
  /** Set on an unknown word that names a shop: the categories that its brand is known for. */
  trades?: string[];
}

/** A text in lower case without accents or emphasis. Its length is unchanged, so offsets hold in both. */
export function plainOf(text: string): string {
  return text.replace(/[^ -)+-@[-_a-~]/g, (sign, at: number) => {
    if (sign === "\n" || sign === "\0") return sign;
    if (/[\s*`]/.test(sign)) return " ";
    // The Italian "è" is no "e", which would end a clause.
    if (sign === "è" && !/\p{L}/u.test((text[at - 1] ?? "") + (text[at + 1] ?? ""))) return sign;
    return sign === "’" ? "'" : (fold(sign)[0] ?? " ");
  });
}

/** All that a text says of its figures, in order. `names` are the merchants and the like that tools gave. */
export function mentionsIn(text: string, names: ReadonlySet<string>, today: IsoDate): Mention[] {
  const pseudonyms = [...text.matchAll(PSEUDONYM)].map((match) => pseudonymAt(match, names));
  const open = blanked(text, pseudonyms);
  const merchants = phrasesIn(open, tableOfNames(names))
    // "Target" is a shop, and "target" is not.
    .filter(({ start, value }) => value.some((name) => name[0] === text[start]) || /\p{Lu}/u.test(text[start] ?? ""))
    .map(({ start, end, value }): Mention => ({ start, end, about: "subject", names: value }));
  const rest = blanked(open, merchants);
  const plain = plainOf(rest);
  const all = (pattern: RegExp, mention: Omit<Mention, keyof Span>) =>
    spansOf(pattern, plain).map((span) => ({ ...mention, ...span }));

  const known: Mention[] = [
    ...pseudonyms,
    ...merchants,
    ...categoriesIn(rest),
    ...ACCOUNT_WORDS.flatMap(([name, pattern]) => all(pattern, { about: "account", names: [name], isLoose: true })),
    ...all(JOINT, { about: "person", names: ["joint"], isLoose: true }),
    ...periodsIn(rest, plain, today).map(
      (one): Mention => ({ ...one, about: "period", isAside: one.months.length === 0 }),
    ),
    ...daysIn(plain).map((one): Mention => ({ ...one, about: "day" })),
    ...firstOfOverlapping(CUES.flatMap((cue) => all(cue.words, { about: "measure", cue }))),
    ...TRAITS.flatMap(([trait, pattern]) => all(pattern, { about: "trait", trait })),
    ...all(RISE, { about: "direction", direction: 1 }),
    ...all(FALL, { about: "direction", direction: -1 }),
    ...all(CHANGE, { about: "direction", direction: 0 }),
    ...all(WHOLE, { about: "whole" }),
  ];
  const strangers = strangersIn(rest).map((one): Mention => ({ ...one, about: "unknown" }));
  const unknown = [...blanked(plain, [...known, ...strangers]).matchAll(/[a-z]{2,}/g)]
    .filter(([word]) => !FILLER.has(word) && !ASIDE.test(word) && !NO_NOUN.test(word))
    .map(({ index, 0: word }): Mention => ({ about: "unknown", start: index, end: index + word.length }));
  return [...withAsides(plain, [...known, ...strangers]), ...unknown].sort((a, b) => a.start - b.start);
}

/** A mention that a figure may be about, but need not be. */
export function asAside(mention: Mention): Mention {
  return { ...mention, isAside: true };
}

/** Whether the words before a mention exclude it: "without", "apart from". */
export function isExcludedAt(plain: string, start: number): boolean {
  return EXCLUDING.test(textBefore(plain, start, 40).replace(ARTICLES, ""));
}

function pseudonymAt({ index, 0: name }: RegExpExecArray, names: ReadonlySet<string>): Mention {
  const span = { start: index, end: index + name.length };
  if (name.includes(".custom_") && !name.startsWith("[")) return { ...span, about: "subject", categories: [name] };
  // A hidden word of the question may stand for a merchant that the results have under another pseudonym.
  if (name.startsWith("[") && !names.has(name)) return { ...span, about: "unknown" };
  // A reference to a row or a finding is evidence, and no label.
  return { ...span, about: sortOf(name), names: [name], isAside: /^[a-z]{1,3}_/.test(name) };
}

// People cut a long name short: "Whole Foods" for "Whole Foods Market", "Delta" for "Delta Air Lines".
function tableOfNames(names: ReadonlySet<string>): Map<string, string[]> {
  const table = new Map<string, string[]>();
  for (const name of names) {
    if (name === "joint" || name.search(PSEUDONYM) >= 0) continue;
    // They leave its article off too: "Home Depot" for "The Home Depot".
    const words = splitWords(name.replace(/^(?:the|les?|la|il|der|die|das) (?=\S+ |\S{5})/i, "")).map(
      ({ folded }) => folded,
    );
    for (let length = 1; length <= words.length; length++) {
      const key = words.slice(0, length).join("");
      const isOrdinary = key.length < 4 || FILLER.has(key) || CATEGORY_WORDS.has(key);
      if (length === words.length || !isOrdinary) table.set(key, [...(table.get(key) ?? []), name]);
    }
  }
  return table;
}

function phrasesIn(text: string, table: ReadonlyMap<string, string[]>) {
  const words = splitWords(text);
  const found: (Span & { value: string[]; key: string })[] = [];
  for (let at = 0; at < words.length; at++) {
    const { start, end, folded } = words[at] as Word;
    // "Food: groceries" is two labels, though the words make one.
    const phrase = phrasesAt(table, words, at).find(
      ({ to }) => !/[\n(:;|]/.test(text.slice(start, words[to - 1]?.end)),
    );
    // A genitive, or a German compound such as "Lebensmittelbudget".
    const stem = folded.replace(/s?(budget|ausgaben|kosten|rechnung|abo)$|s$/, "");
    const value =
      phrase?.value ??
      (stem.length > 3 && !(LOOSE_WORDS.has(stem) && folded === `${stem}s`) ? table.get(stem) : undefined);
    if (!value) continue;
    const own = words.slice(at, phrase?.to ?? at + 1);
    found.push({
      start,
      end: own.at(-1)?.end ?? end,
      value,
      key: phrase ? own.map((one) => one.folded).join("") : stem,
    });
    at += own.length - 1;
  }
  return found;
}

function categoriesIn(text: string): Mention[] {
  return phrasesIn(text, CATEGORY_WORDS).map(({ start, end, value, key }) => ({
    about: "subject",
    start,
    end,
    categories: value,
    isLoose: LOOSE_WORDS.has(key),
    // In Italian it is the groceries as often as it is spending.
    isAside: key === "spesa" && !/per la $/i.test(textBefore(text, start, 7)),
  }));
}

function firstOfOverlapping(mentions: Mention[]): Mention[] {
  const taken = new Set<number>();
  return mentions.filter(({ start, end }) => {
    if (taken.has(start) || taken.has(end - 1)) return false;
    for (let at = start; at < end; at++) taken.add(at);
    return true;
  });
}

const NO_NOUN = /...(?:ed|(?<!fami|supp)ly|iest|ement(?<=lement)|mente)$/;
const ARTICLES =
  /(?:[ ']+(?:the|your|its|on|of|in|at|for|end|en|les?|l|la|de|du|d|fin|votre|dem|der|zum?|im|ende|fur|al?|il|el))*[ ']*$/;

const EXCLUDING =
  /\b(?:without|excluding|except|besides|after|minus|(?:apart|aside) from|other than|outside|not counting|(?:take|strip|leave|taking|leaving) (?:out|away)|hors|sans|ohne|auser|senza|tolt[oaie]|esclus[oaie])$/;

const INCLUDED =
  /^(?:(?:, [a-z]+)*,? (?:and|et|und|e) [a-z]+(?: [a-z]+)?)? (?:(?:is|are) )?(?:included|excluded|counted|added(?: in)?|aside|inclus[a-z]*|compris(?:es?)?|compres[oaie]|eingerechnet|inbegriffen) *(?:[,.;:)]|$)/;

// "The trip pushed October to 10" names a cause.
const CAUSED =
  /^ (?:alone )?(?:pushed|drove|lifted|tipped|dragged|inflated|a (?:porte|fait grimper)|trieb|ha (?:spinto|portato)) /;

// "May brings the total to 10" gives more than May's.
const ADDED = /^ (?:brings|brought|takes|took) (?:the|your) (?:[a-z]+ ){0,2}total/;

// "Including fuel and tolls", and "fuel and tolls included", set both aside.
function withAsides(plain: string, mentions: Mention[]): Mention[] {
  let last: Mention | undefined;
  return mentions.map((one) => {
    const after = plain.slice(one.end, one.end + 60);
    if (one.about === "period" && (ADDED.test(after) || INCLUDED.test(after))) return asAside(one);
    if (one.about === "account" && isPaidOff(plain, one)) return asAside(one);
    if (one.about !== "subject") return followsAside(plain, one) ? asAside(one) : one;
    const isListed = last?.isAside && /^ (?:and|et|und|e|&) $/.test(plain.slice(last.end, one.start));
    const isAside = isListed || followsAside(plain, one) || INCLUDED.test(after) || CAUSED.test(after);
    last = isAside ? asAside(one) : one;
    return last;
  });
}

// "The card is covered by your 10" gives the money that pays it.
function isPaidOff(plain: string, { start, end }: Mention): boolean {
  const before = textBefore(plain, start, 30).replace(ARTICLES, "");
  return /\bafter paying(?: off)?$/.test(before) || /^ (?:is|are) (?:[a-z]+ )?covered/.test(plain.slice(end, end + 30));
}

function followsAside(plain: string, { start, about }: Mention): boolean {
  if (about === "measure" || about === "direction" || about === "whole") return false;
  const opening = textBefore(plain, start, 30);
  if (opening.endsWith("as of ")) return true;
  const before = opening.replace(/\bvs\./, "vs").replace(ARTICLES, "");
  const lastWords = /(?:[a-z]+ )?[a-z]+$/.exec(before)?.[0] ?? "";
  const lastWord = lastWords.split(" ").at(-1) ?? "";
  return (ASIDE.test(lastWord) && lastWords !== "followed by") || ASIDE.exec(lastWords)?.[0] === lastWords;
}

function blanked(text: string, spans: Span[]): string {
  const signs = text.split("");
  for (const { start, end } of spans) signs.fill("\0", start, end);
  return signs.join("");
}
