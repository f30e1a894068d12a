import { memoizeUpTo } from "../base/collections/memoize.ts";
import { userError } from "../base/errors/user-error.ts";
import { spacedWords } from "../base/text/words.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { isCalled } from "./called.ts";
import { rowsByMerchant } from "./merchant-rows.ts";
import { LISTED, type Names } from "./names.ts";
import type { Finder, Referent } from "./private-span.ts";
import { codeOf, pseudonymsIn, type WrittenPseudonym } from "./pseudonym-forms.ts";
import type { PseudonymWords } from "./pseudonym-words.ts";

/** What a pseudonym stands for. */
export interface Meaning {
  /** What the owner reads in its place. */
  name: string;
  /** The words that it last took the place of, which may be only part of the name. */
  words: string;
  sort: string;
  /** Set if it is the fixed pseudonym of one thing, such as a member. Others stand for words, and all that they name. */
  isOwn: boolean;
  /** The keys of the things of one type that it names. */
  keysOf(type: Referent["type"]): string[];
}

/** Looks up what pseudonyms stand for. */
export interface Meanings {
  of(written: WrittenPseudonym): Meaning | undefined;
  /** The meanings of all the pseudonyms in a text. It throws if one stands for nothing. */
  in(text: string): Meaning[];
}

const MOST_SEARCHES = 1000;

export function meaningsOf(view: HouseholdView, names: Names, words: PseudonymWords, find: Finder): Meanings {
  const listed = new Map(
    LISTED.flatMap((type) =>
      names.lists[type].pairs.map(([key, shown]): [string, Referent[]] => [codeOf(shown), [{ type, key }]]),
    ),
  );
  const files = new Map(names.files.pairs.map(([path, shown]) => [codeOf(shown), path]));
  const named = memoizeUpTo(MOST_SEARCHES, (text: string) => thingsNamedBy(text, view, names, find));

  const of = ({ code, sort }: WrittenPseudonym): Meaning | undefined => {
    if (code === "") return undefined;
    if (sort === "h") {
      const id = names.hash.unseal(code);
      return view.transactions.some((row) => row.id === id) ? wordsAlone(`#${id}`, sort) : undefined;
    }
    const things =
      listed.get(code) ?? names.merchants.namesOf(code).map((key): Referent => ({ type: "merchant", key }));
    const [first] = things;
    const typed = words.get(code);
    if (first) {
      const name = (first.type === "member" && view.members.find(({ id }) => id === first.key)?.name) || first.key;
      return { name, words: typed ?? name, sort, isOwn: true, keysOf: (type) => keysAmong(things, type) };
    }
    if (typed !== undefined) return { name: typed, words: typed, sort, isOwn: false, keysOf: named(typed) };
    const path = sort === "file" && files.get(code);
    return path ? wordsAlone(path.replace(/^.*\/|\.ya?ml$/g, ""), sort) : undefined;
  };

  return {
    of,
    in: (text) => pseudonymsIn(text).flatMap((found) => of(found) ?? (found.isDoubtful ? [] : refuseUnknown())),
  };
}

/** Refuses a pseudonym that stands for nothing. */
export function refuseUnknown(): never {
  throw userError("unknown_pseudonym.given");
}

const wordsAlone = (name: string, sort: string): Meaning => ({
  name,
  words: name,
  sort,
  isOwn: true,
  keysOf: () => [],
});

const keysAmong = (things: Referent[], type: Referent["type"]) => [
  ...new Set(things.filter((thing) => thing.type === type).map(({ key }) => key)),
];

// Worked out from today's household, so the words also reach a shop or a member that came after they were typed.
function thingsNamedBy(text: string, view: HouseholdView, names: Names, find: Finder): Meaning["keysOf"] {
  const wanted = spacedWords(text);
  const holdsThem = (name: string | null) => name !== null && spacedWords(name).includes(wanted);
  const spans = find(text);
  const linked = spans.length === 1 ? (spans[0]?.standsFor ?? []) : [];
  const found = linked.filter((thing) => isCalled(thing, text, view));
  const holding = (type: Referent["type"]) => {
    if (type === "merchant") return [...rowsByMerchant(view).keys()].filter(holdsThem);
    if (type === "member") return view.members.filter(({ name }) => holdsThem(name)).map(({ id }) => id);
    if (type === "account")
      return view.accounts.filter(({ name, holder }) => [name, holder].some(holdsThem)).map(({ name }) => name);
    return names.lists[type].pairs.flatMap(([key, shown]) => (key !== shown && holdsThem(key) ? key : []));
  };
  return (type) => (wanted.trim() === "" ? [] : [...new Set([...keysAmong(found, type), ...holding(type)])]);
}
