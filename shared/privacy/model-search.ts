import { isUnder } from "../base/categories/tree.ts";
import { memoize } from "../base/collections/memoize.ts";
import { userError } from "../base/errors/user-error.ts";
import { message } from "../base/messages/message.ts";
import { fold, spacedWords, wordsOf } from "../base/text/words.ts";
import type { Entry } from "../view/household/entries.ts";
import type { EntryTest, Searches } from "../view/household/lens.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { whereItGoes } from "./find-meant.ts";
import type { Meaning, Meanings } from "./meanings.ts";
import { rowsByMerchant } from "./merchant-rows.ts";
import type { Names } from "./names.ts";
import { pseudonymsIn, replacePseudonyms } from "./pseudonym-forms.ts";

// A shorter piece turns up by chance inside other names.
const SHORTEST_PIECE = 4;

/**
 * How a model's search finds rows. A pseudonym reaches what it stands for. The model's own words are compared only
 * with names as it sees them, so no count tells it whether a guess at a hidden name was right.
 */
export function modelSearches(view: HouseholdView, names: Names, meanings: Meanings): Searches {
  const { shown } = names.merchants;
  const findsAny = (test: EntryTest) => view.entries.some(test);

  const byShownName = (text: string) => {
    const wanted = fold(text);
    return ofMerchants((name) => fold(shown(name)).includes(wanted));
  };

  // Only the freed words themselves are looked for, or the words beside them could test a guess.
  const freedIn = (text: string) =>
    view.ledger.words.freed.filter((words) => spacedWords(text).includes(spacedWords(words)));

  const byMeaning = (meaning: Meaning): EntryTest => {
    const test = waysToFind(meaning, view).find(findsAny);
    if (test) return test;
    const place = whereItGoes(meaning);
    if (meaning.isOwn && !isFiling(meaning)) throw userError("no_match.misplaced", { place });
    if (meaning.keysOf("member").length + meaning.keysOf("account").length === 0) throw userError("no_match.pseudonym");
    throw userError("no_match.own_pseudonym", { nothing: message("no_match.pseudonym"), place });
  };

  // In "Starbucks [place]-0a1b2c3d" the other word counts, and in "paid to [person]-0a1b2c3d" the others do not.
  const byOtherWords = (text: string, fitsPseudonyms: EntryTest): EntryTest[] => {
    const rest = spacedWords(replacePseudonyms(text, () => " "));
    if (rest.trim() === "") return [];
    const readable = (name: string) => (shown(name).startsWith("[") ? "" : spacedWords(shown(name)));
    const inFull = ofMerchants((name) => readable(name).trim() !== "" && rest.includes(readable(name)));
    const inPart = ofMerchants((name) => readable(name).includes(rest));
    if (findsAny((entry) => inPart(entry) && fitsPseudonyms(entry))) return [inPart];
    return findsAny(inFull) ? [inFull] : [];
  };

  return {
    merchantSearch(text) {
      // A sort with no code, such as [employer], is part of the names that results show.
      const written = pseudonymsIn(text);
      if (written.every(({ code }) => code === "") && findsAny(byShownName(text))) return byShownName(text);
      const tests = meanings.in(text).map(byMeaning);
      if (tests.length === 0) {
        const freed = freedIn(text).flatMap(waysToFindFreed).find(findsAny);
        if (freed) return freed;
        throw userError("no_match.words");
      }
      const test = allOf([...tests, ...byOtherWords(text, allOf(tests))]);
      if (findsAny(test)) return test;
      throw userError("no_match.names");
    },
    tagSearch(text) {
      const given = meanings.in(text);
      const builtIn = names.lists.tag.real(text);
      if (given.length === 0 && builtIn !== undefined) return withTags([builtIn]);
      if (given.length === 0) {
        const freed = freedIn(text).map(taggedAs).find(findsAny);
        if (freed) return freed;
        throw userError("unknown_tag.unlisted");
      }
      const [tagged] = given.filter((meaning) => meaning.keysOf("tag").length + meaning.keysOf("event").length > 0);
      if (!tagged) throw userError("unknown_tag.misplaced", { place: whereItGoes(given[0] as Meaning) });
      const tests = given
        .map((meaning) => [withTags(meaning.keysOf("tag")), inEvents(meaning.keysOf("event"))].find(findsAny))
        .filter((test) => test !== undefined);
      if (tests.length > 0 && findsAny(allOf(tests))) return allOf(tests);
      throw userError(tests.length === 0 ? "no_match.pseudonym" : "no_match.tags");
    },
  };
}

/** The rows that words which the user freed may mean, the likeliest first. */
function waysToFindFreed(words: string): EntryTest[] {
  return [ofMerchants((name) => spacedWords(name).includes(spacedWords(words))), taggedAs(words), mentioning(words)];
}

function taggedAs(words: string): EntryTest {
  const isIt = memoize((tag: string) => spacedWords(tag) === spacedWords(words));
  return ({ transaction }) => transaction.tags.some(isIt);
}

/** The rows that a pseudonym may mean in a search by name, the likeliest first. */
function waysToFind(meaning: Meaning, view: HouseholdView): EntryTest[] {
  const merchants = new Set([...meaning.keysOf("merchant"), ...(meaning.isOwn ? payeesWhoAre(meaning, view) : [])]);
  const byMerchant = ofMerchants((name) => merchants.has(name));
  const categories = meaning.keysOf("category");
  const byFiling = [
    withTags(meaning.keysOf("tag")),
    inEvents(meaning.keysOf("event")),
    ({ category }: Entry) => categories.some((each) => isUnder(category, each)),
  ];
  if (meaning.isOwn) return [byMerchant, ...byFiling];

  const inText = mentioning(meaning.words);
  const piece = fold(meaning.words);
  const byPiece = ofMerchants((name) => piece.length >= SHORTEST_PIECE && fold(name).includes(piece));
  // A merchant's name has been cleaned of its town, which only the bank's own text still holds.
  const first = meaning.sort === "place" ? (entry: Entry) => byMerchant(entry) || inText(entry) : byMerchant;
  return [first, ...byFiling, inText, byPiece];
}

/** The payees whose name is a member's: "Maëlle", "Kerbrat M" or an alias, but not another Kerbrat. */
function payeesWhoAre(meaning: Meaning, view: HouseholdView): string[] {
  const [id] = meaning.keysOf("member");
  if (id === undefined) return [];
  const aliases = view.members.find((member) => member.id === id)?.aliases ?? [];
  const own = wordsOf(meaning.name);
  const [given = "", family = ""] = [own[0], own.at(-1)];
  const spellings = [
    own,
    ...aliases.map(wordsOf),
    [given, family],
    [given.charAt(0), family],
    [given, family.charAt(0)],
  ];
  return [...rowsByMerchant(view).keys()].filter((name) => {
    const words = wordsOf(name);
    return words.join() === given || spellings.some((spelling) => spelling.every((word) => words.includes(word)));
  });
}

function mentioning(words: string): EntryTest {
  const [wanted, [first]] = [spacedWords(words), wordsOf(words)];
  // Splitting a text into words is slow, and few texts get that far.
  const holdsThem = (text: string | null | undefined) =>
    !!text && first !== undefined && fold(text).includes(first) && spacedWords(text).includes(wanted);
  return ({ transaction: { description, counterparty, note, spender } }) =>
    [description, counterparty, note, spender].some(holdsThem);
}

function ofMerchants(isWanted: (name: string) => boolean): EntryTest {
  const once = memoize(isWanted);
  return ({ transaction }) => once(transaction.merchant.name);
}

const isFiling = (meaning: Meaning) =>
  (["tag", "event", "category"] as const).some((type) => meaning.keysOf(type).length > 0);

function withTags(wanted: string[]): EntryTest {
  return ({ transaction }) => transaction.tags.some((tag) => wanted.includes(tag));
}

function inEvents(wanted: string[]): EntryTest {
  return ({ transaction: { event } }) => event !== null && wanted.includes(event);
}

function allOf(tests: EntryTest[]): EntryTest {
  return (entry) => tests.every((test) => test(entry));
}
