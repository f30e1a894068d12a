import { BUILT_IN_CATEGORIES, groupOf, UNCATEGORIZED } from "../base/categories/tree.ts";
import { groupBy } from "../base/collections/group.ts";
import { memoize } from "../base/collections/memoize.ts";
import { isGivenName } from "../base/text/given-names.ts";
import { splitWords } from "../base/text/phrases.ts";
import { wordsOf } from "../base/text/words.ts";
import { findTradeWord } from "../view/categories/trade-words.ts";
import type { Transaction } from "../view/classification/transaction.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { findTerms } from "../view/names/find-terms.ts";
import { isDistinctive } from "../view/names/spellings.ts";
import type { Term, Vocabulary } from "../view/names/term.ts";
import { endingOf, isFromEmployer, possibleTowns } from "./derived-terms.ts";
import type { KeyedHash } from "./keyed-hash.ts";
import { rowsByMerchant } from "./merchant-rows.ts";
import { mayBeNamesake } from "./namesakes.ts";
import { LONG_NUMBER, PRIVATE_SHAPES } from "./patterns.ts";
import { unusualTerms } from "./terms.ts";

/** `shown` gives a merchant's name as a model reads it, and `namesOf` the real names behind a pseudonym's hex digits. */
export function merchantPseudonyms(view: HouseholdView, terms: Term[], vocabulary: Vocabulary, hash: KeyedHash) {
  const byName = rowsByMerchant(view);
  // As a brand, Chase is the bank and not the verb.
  const unusual = [...unusualTerms(terms, vocabulary), ...terms.filter(({ kind }) => kind === "bank")];
  const hashOf = (name: string) => hash.of(byName.get(name)?.[0]?.merchant.key ?? name);

  const withTowns = memoize<void, Term[]>(() => [
    ...terms,
    ...possibleTowns(view, vocabulary)
      .map(wordsOf)
      .filter((words) => !view.ledger.words.freed.some((freed) => wordsOf(freed).join() === words.join()))
      .map((words): Term => ({ words, kind: "place", asWritten: true })),
  ]);

  const readablePart = (name: string, rows: Transaction[]) => {
    // A brand's name is our dictionary's, so only a term that it plainly repeats can hide it.
    const isBrand = rows.length > 0 && rows.every(({ merchant }) => merchant.kind === "brand");
    if (isBrand && rows.every(mayBeNamesake)) return null;
    if (isBrand) return findTerms(name, unusual, false).length === 0 ? name : null;
    if (view.config.privacy.model_detail !== "standard" || !isPlainBusinessName(name, rows)) return null;
    const sightings = findTerms(name, withTowns(), true);
    if (sightings.some((found) => found.terms.some(({ kind }) => kind !== "place"))) return null;
    const beforeTown = withoutTail(name, rows, vocabulary).slice(0, sightings[0]?.start).trim();
    return findTerms(beforeTown, terms, true).length === 0 ? beforeTown : null;
  };

  const shown = memoize((name: string) => {
    const rows = byName.get(name) ?? [];
    const role = roleOf(rows);
    return (
      (role === null && readablePart(name, rows)) ||
      `[${role ?? `merchant:${builtInCategoryOf(rows)}`}]-${hashOf(name)}`
    );
  });

  const byHash = memoize<void, Map<string, string[]>>(() => groupBy(byName.keys(), hashOf));
  return { shown, namesOf: (digits: string) => byHash().get(digits) ?? [] };
}

const isPerson = ({ merchant, operation }: Transaction) =>
  merchant.kind === "person" || operation === "person_transfer";

/** Whether a row's other party may be a person: whoever is paid by transfer or cheque, whatever their trade. */
export function isPaidAsPerson(row: Transaction): boolean {
  return (
    isPerson(row) || (row.merchant.kind !== "brand" && (row.operation === "transfer" || row.operation === "cheque"))
  );
}

// Who pays the salary and where the children go to school identify a household, even when they are brands.
function roleOf(rows: Transaction[]): "employer" | "school" | "person" | null {
  const some = (...categories: string[]) =>
    rows.some(({ category }) => category !== null && categories.includes(category));
  if (rows.some(isFromEmployer)) return "employer";
  if (some("kids.school", "kids.childcare")) return "school";
  return rows.some(isPerson) || some("transfer.to_people", "transfer.from_people") ? "person" : null;
}

// A name with no sign of a trade may be anybody's, so only a business is shown, and only without a given name in it.
function isPlainBusinessName(name: string, rows: Transaction[]): boolean {
  const isBusiness = rows.length > 0 && rows.every((row) => row.merchant.kind !== "unknown" && !isPaidAsPerson(row));
  const hasPrivateShape = [LONG_NUMBER, ...PRIVATE_SHAPES.map(({ pattern }) => pattern)].some(
    (shape) => name.search(shape) >= 0,
  );
  // Cleaning takes the "@" out of an e-mail address, and leaves the name that was in it.
  const mayHoldAddress = rows.some(({ description }) => /\S@\S/.test(description));
  return isBusiness && !hasPrivateShape && !mayHoldAddress && !wordsOf(name).some(isGivenName);
}

// No list knows every village, so whatever stands where a card terminal puts the town is left off. A name ends at its
// trade ("Fernhollow Grocer"), or at the first word of its own if the trade comes first ("Boulangerie Guillou").
function withoutTail(name: string, rows: Transaction[], vocabulary: Vocabulary): string {
  const words = splitWords(name);
  const isOwn = words.map(({ folded }) => isDistinctive(folded, vocabulary));
  const first = isOwn.indexOf(true);
  const trade = findTradeWord(words);
  if (first < 0) return name;
  if (trade && trade.to > first) {
    const tail = isOwn.indexOf(true, trade.to);
    return tail < 0 ? name : name.slice(0, words[trade.to - 1]?.end);
  }
  // In "Pharmacie Sarzeau", that one word may be the town.
  const own = words[first]?.folded ?? "";
  const endsText = rows.some(({ description }) => endingOf(description).split(" ").includes(own));
  return endsText ? "" : name.slice(0, words[first]?.end);
}

function builtInCategoryOf(rows: Transaction[]): string {
  const category = rows.at(-1)?.category ?? UNCATEGORIZED;
  return BUILT_IN_CATEGORIES.has(category) ? category : `${groupOf(category)}.other`;
}
