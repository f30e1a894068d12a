import { isUnder } from "../base/categories/tree.ts";
import { memoize } from "../base/collections/memoize.ts";
import { UserError } from "../base/errors/user-error.ts";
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
    if (meaning.isOwn && !isFiling(meaning)) refuse(`No merchant or payee has that name. ${whereItGoes(meaning)}`);
    const isOurs = meaning.keysOf("member").length + meaning.keysOf("account").length > 0;
    return refuse(`${NOTHING_FOUND}${isOurs ? ` ${whereItGoes(meaning)}` : ""}`);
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
      if (tests.length === 0) return freedIn(text).flatMap(waysToFindFreed).find(findsAny) ?? refuse(NOTHING_SEEN);
      const test = allOf([...tests, ...byOtherWords(text, allOf(tests))]);
      return findsAny(test)
        ? test
        : refuse("No transaction fits all of those names at once. Search for one at a time.");
    },
    tagSearch(text) {
      const given = meanings.in(text);
      const builtIn = names.lists.tag.real(text);
      if (given.length === 0 && builtIn !== undefined) return withTags([builtIn]);
      if (given.length === 0) {
        const freed = freedIn(text).map(taggedAs).find(findsAny);
        if (freed) return freed;
        throw new UserError("unknown_tag", "No such tag. query_totals with group_by tag lists those in use.");
      }
      const [tagged] = given.filter((meaning) => meaning.keysOf("tag").length + meaning.keysOf("event").length > 0);
      if (!tagged) throw new UserError("unknown_tag", `No such tag. ${given.map(whereItGoes)[0]}`);
      const tests = given
        .map((meaning) => [withTags(meaning.keysOf("tag")), inEvents(meaning.keysOf("event"))].find(findsAny))
        .filter((test) => test !== undefined);
      if (tests.length === 0) refuse(NOTHING_FOUND);
      return findsAny(allOf(tests))
        ? allOf(tests)
        : refuse("No transaction has all of those tags. Ask for one at a time.");
    },
  };
}

const NOTHING_FOUND =
  "No transaction of any date is known by what that pseudonym stands for. This is not a total of 0: tell the user that none was found under that name.";

const NOTHING_SEEN =
  "No merchant whose name you can see has those words. Small businesses, people and tags are hidden from you, so this is not a total of 0. Search by a pseudonym from a result, or by category. Else tell the user that it was not found, and that they can ask again in the app with that word hidden.";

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

function refuse(message: string): never {
  throw new UserError("no_match", message);
}
