import type { HouseholdView } from "../household/view.ts";
import { isGivenName } from "../text/given-names.ts";
import { wordsOf } from "../text/words.ts";
import { isPaidAsPerson } from "./merchant-pseudonyms.ts";
import { rowsByMerchant } from "./merchant-rows.ts";
import { isDistinctive, nameSpellingsOf, spellingsOf } from "./spellings.ts";
import type { Term, Vocabulary } from "./term.ts";

/**
 * The ledger's merchants, as typed text may name them. Those that a model may read are here too, so that the longer
 * match keeps "Jimmy John's" whole in a household that pays a John.
 */
export function merchantTermsOf(view: HouseholdView, vocabulary: Vocabulary, shown: (name: string) => string): Term[] {
  return [...rowsByMerchant(view)].flatMap(([name, rows]) => {
    if (rows.every(({ merchant }) => merchant.unnamed)) return [];
    const [words, pseudonym] = [wordsOf(name), shown(name)];
    if (!pseudonym.startsWith("[")) return [{ kind: "person", words, asWritten: true, isReadable: true }];
    const isPerson = rows.some(isPaidAsPerson);
    const spellings = isPerson ? personSpellings(name, vocabulary) : businessSpellings(name, vocabulary);
    return spellings.map((spelling): Term => ({ ...spelling, kind: "person", pseudonym, merchant: name }));
  });
}

type Spellings = Pick<Term, "words" | "asWritten" | "needsCapital">[];

function personSpellings(name: string, vocabulary: Vocabulary): Spellings {
  // A longer name may end in what the money was for, such as "birthday".
  const mayHoldMemo = wordsOf(name).length > 2;
  return nameSpellingsOf(name).flatMap((spelling): Spellings => {
    const [word = "", ...others] = spelling.words;
    if (others.length > 0) return [spelling];
    const isTelling = isDistinctive(word, vocabulary);
    if (!isTelling && !isGivenName(word)) return [];
    return [{ ...spelling, asWritten: true, needsCapital: !isTelling || (mayHoldMemo && !isGivenName(word)) }];
  });
}

// A merchant called "Parking" must not take the word from a question about parking.
function businessSpellings(name: string, vocabulary: Vocabulary): Spellings {
  return spellingsOf(name).flatMap(({ words }): Spellings => {
    const telling = words.filter((word) => isDistinctive(word, vocabulary));
    if (telling.length === 0) return words.length > 1 ? [{ words, asWritten: true, needsCapital: true }] : [];
    const shortForm = telling.length === 1 && words.length > 1 ? [{ words: telling, needsCapital: true }] : [];
    return [{ words }, ...shortForm].map((spelling) => ({ ...spelling, asWritten: true }));
  });
}
