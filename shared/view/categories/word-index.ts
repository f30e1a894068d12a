import type { CategoryId } from "../../base/categories/tree.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { entriesOf, phraseKey } from "../../base/text/phrases.ts";
import type { WordTable } from "./words/word-table.ts";

/** A word that points to a category, such as "pharmacy". */
export interface TradeWord {
  word: string;
  category: CategoryId;
  confidence: number;
}

/** The confidence of a whole word that means one thing only. */
export const CLEAR_WORD = 0.8;
/** The confidence of a word that was cut short or glued to another. The build of the brands reads it too. */
export const DAMAGED_WORD = 0.72;
/** The confidence of a word by its mark in a table. */
export const CONFIDENCE_OF_MARK: Record<string, number> = { "~": 0.7, "^": 0.7, "?": 0.5 };

/** The length from which any sure word also counts inside a longer one. */
export const SHORTEST_GLUED = 7;
const SHORTEST_CUT = 4;
const UMLAUTS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue" };

/** Words by phrase key, in each of the forms in which a text may have them. */
export interface WordIndex {
  whole: Map<string, TradeWord>;
  first: Map<string, TradeWord>;
  /** Words that also count at either end of a longer one. */
  glued: Map<string, TradeWord>;
  /** The openings of words, as left by a bank's field width. Null where two categories share one. */
  cut: Map<string, TradeWord | null>;
}

/** The index of some tables, built on first use. */
export const indexOf = memoize((tables: WordTable[]) => {
  const index: WordIndex = { whole: new Map(), first: new Map(), glued: new Map(), cut: new Map() };
  for (const [category, list] of tables.flatMap((table) => Object.entries(table))) {
    for (const entry of entriesOf(list)) {
      addEntry(index, category, entry);
      if (/[äöü]/.test(entry)) addEntry(index, category, spellOutUmlauts(entry));
    }
  }
  return index;
});

/** "Müller" as German banks write it: "Mueller". */
export function spellOutUmlauts(text: string): string {
  return text.replace(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter);
}

function addEntry({ whole, first, glued, cut }: WordIndex, category: CategoryId, entry: string): void {
  const word = entry.replace(/[*~^?]$/, "").replaceAll("_", " ");
  const key = phraseKey(word);
  const confidence = CONFIDENCE_OF_MARK[entry.slice(-1)] ?? CLEAR_WORD;
  const tradeWord = { word, category, confidence };
  if (entry.endsWith("^")) {
    first.set(key, tradeWord);
    return;
  }
  whole.set(key, tradeWord);
  if (key.length > 2 && !whole.has(`${key}s`)) whole.set(`${key}s`, tradeWord);
  if (confidence < CLEAR_WORD) return;

  const damaged = { word, category, confidence: DAMAGED_WORD };
  if (key.length >= SHORTEST_GLUED || entry.endsWith("*")) glued.set(key, damaged);
  // A phrase must keep some of its last word: "service s".
  const shortest = Math.max(SHORTEST_CUT, word.includes(" ") ? phraseKey(word.replace(/ \S+$/, "")).length + 1 : 0);
  for (let length = shortest; length < key.length; length++) {
    const opening = key.slice(0, length);
    const rival = cut.get(opening);
    cut.set(opening, rival === undefined || rival?.category === category ? damaged : null);
  }
}
