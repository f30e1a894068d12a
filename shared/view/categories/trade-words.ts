import { memoizeUpTo, oncePer } from "../../base/collections/memoize.ts";
import { isGivenName } from "../../base/text/given-names.ts";
import { type Found, phrasesAt, type Word } from "../../base/text/phrases.ts";
import { CLEAR_WORD, indexOf, SHORTEST_GLUED, type TradeWord, type WordIndex } from "./word-index.ts";
import { ENGLISH } from "./words/english.ts";
import { FALSE_FRIENDS, STREET_AFTER, STREET_BEFORE } from "./words/false-friends.ts";
import { FRENCH } from "./words/french.ts";
import { GERMAN } from "./words/german.ts";
import { INCOME } from "./words/income.ts";
import { ITALIAN } from "./words/italian.ts";
import { OTHER_EUROPEAN } from "./words/other-european.ts";

// Banks cut names at 16 characters or more, so the last word of a shorter one is whole.
const NARROWEST_FIELD = 15;
const SHORTEST_RUN_ON = 12;
// These end a phrase whose account or date was cleaned away. "From" is not the start of "fromagerie".
const WHOLE_WORDS = new Set(
  "from with into over card cash bank check cheque credit debit pour vers avec dans".split(" "),
);

/** The word tables, for checking them. */
export const WORD_TABLES = { trades: [ENGLISH, FRENCH, ITALIAN, GERMAN, OTHER_EUROPEAN], income: [INCOME] };

/** The word that best shows what trade a text is about. */
export function findTradeWord(words: readonly Word[]): Found<TradeWord> | undefined {
  return findBest(indexOf(WORD_TABLES.trades), words);
}

/** The word that best shows what kind of income a text is about. */
export function findIncomeWord(words: readonly Word[]): Found<TradeWord> | undefined {
  return findBest(indexOf(WORD_TABLES.income), words);
}

function findBest(index: WordIndex, words: readonly Word[]): Found<TradeWord> | undefined {
  let best: Found<TradeWord> | undefined;
  let at = 0;
  while (at < words.length) {
    const found = findAt(index, words, at);
    if (found && !isFalseFriend(found, words) && (!best || outranks(found, best))) best = found;
    at = found?.to ?? at + 1;
  }
  return best;
}

// "Market Street" is an address, and "auto pay" has nothing to do with cars.
function isFalseFriend({ from, to }: Found<TradeWord>, words: readonly Word[]): boolean {
  const [before, after] = [words[from - 1]?.folded ?? "", words[to]?.opensPart ? "" : (words[to]?.folded ?? "")];
  if (STREET_AFTER.test(after) || STREET_BEFORE.test(before)) return true;
  const covers = (at: number) => at >= 0 && (phrasesAt(FALSE_FRIENDS, words, at)[0]?.to ?? 0) >= to;
  return covers(from) || covers(from - 1);
}

// Side by side, the last word is the trade ("Hotel Parking"); apart, the first is ("Café du Musée").
function outranks(later: Found<TradeWord>, earlier: Found<TradeWord>): boolean {
  const lead = later.value.confidence - earlier.value.confidence;
  return lead > 0 || (lead === 0 && later.from === earlier.to);
}

function findAt(index: WordIndex, words: readonly Word[], at: number): Found<TradeWord> | undefined {
  const whole = phrasesAt(index.whole, words, at)[0] ?? (at === 0 ? phrasesAt(index.first, words, at)[0] : undefined);
  if (whole && whole.value.confidence >= CLEAR_WORD) return whole;
  const cut = findCut(index.cut, words, at);
  if (whole && whole.to >= (cut?.to ?? 0)) return whole;

  const text = words[at]?.folded ?? "";
  if (cut && cut.to > at + 1) return cut;
  const value = gluedFinder(index)(text) ?? cut?.value;
  return value && !isGivenName(text) ? { value, from: at, to: at + 1 } : undefined;
}

function findCut(cut: WordIndex["cut"], words: readonly Word[], at: number): Found<TradeWord> | undefined {
  const found = phrasesAt(cut, words, at).find(({ to }) => words[to]?.opensPart ?? true);
  if (!found?.value || WHOLE_WORDS.has(words[found.to - 1]?.folded ?? "")) return undefined;
  const opening = words.findLast(({ opensPart }, index) => index <= at && opensPart) ?? words[0];
  const width = (words[found.to - 1]?.end ?? 0) - (opening?.start ?? 0);
  return width >= NARROWEST_FIELD ? { ...found, value: found.value } : undefined;
}

// The same words come round in text after text, and each costs dozens of look-ups.
const gluedFinder = oncePer(({ glued }: WordIndex) => memoizeUpTo(20_000, (text: string) => findGlued(glued, text)));

// A compound's meaning is at its end, so "Stadtapotheke" is tried from there first.
function findGlued(glued: WordIndex["glued"], text: string): TradeWord | undefined {
  for (let length = Math.min(text.length - 1, 20); length >= 4; length--) {
    const found = glued.get(text.slice(-length)) ?? glued.get(text.slice(0, length));
    if (found) return found;
  }
  return text.length >= SHORTEST_RUN_ON ? findRunOn(glued, text.slice(0, 40)) : undefined;
}

// A whole name without spaces, as in a web address, may have its trade in the middle.
function findRunOn(glued: WordIndex["glued"], text: string): TradeWord | undefined {
  for (let start = text.length - SHORTEST_GLUED; start > 1; start--) {
    for (let length = SHORTEST_GLUED; length <= 12; length++) {
      const found = glued.get(text.slice(start, start + length));
      if (found) return found;
    }
  }
  return undefined;
}
