import { oncePer } from "../base/collections/memoize.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { peopleTerms, withoutFreed } from "../view/names/people.ts";
import { spellingsOf } from "../view/names/spellings.ts";
import type { Term, Vocabulary } from "../view/names/term.ts";
import { derivedEmployers, townsInProfile, townsOfMerchants } from "./derived-terms.ts";

/** Every term to keep from a model, declared in the memory or derived from the ledger. */
export function termsOf(view: HouseholdView, vocabulary: Vocabulary): Term[] {
  return knownTerms(view)(vocabulary);
}

const knownTerms = oncePer((view: HouseholdView) => oncePer((vocabulary: Vocabulary) => gatherTerms(view, vocabulary)));

function gatherTerms(view: HouseholdView, vocabulary: Vocabulary): Term[] {
  const declared = view.memory.household;
  const phrases = (kind: Term["kind"], texts: (string | null | undefined)[] | null | undefined, subject?: string) =>
    (texts ?? []).flatMap((text) => spellingsOf(text ?? "")).map((spelling): Term => ({ ...spelling, kind, subject }));

  // A label such as "Checking" or "Card 2" says nothing about anyone, and the product needs those words.
  const isTelling = (word: string) => !vocabulary.has(word) && word.length > (/\d/.test(word) ? 4 : 2);
  const linked = view.ledger.banks.named.flatMap(({ name, number, accountId }) =>
    phrases("account", [name, number], view.accounts.find(({ id }) => id === accountId)?.name),
  );
  const labels = view.accounts
    .flatMap(({ name, number }) => phrases("account", [name, number], name))
    .concat(linked)
    .filter(({ words }) => words.some(isTelling));

  return withoutFreed(view, [
    ...peopleTerms(view, vocabulary),
    ...labels,
    ...phrases("bank", [...new Set(view.ledger.banks.named.map(({ bank }) => bank))]).filter(
      ({ words }) => words.join("").length > 2,
    ),
    ...phrases("employer", declared?.employers),
    ...phrases("employer", derivedEmployers(view, vocabulary)),
    ...phrases("school", declared?.schools),
    ...phrases("place", declared?.places),
    ...phrases("place", [...townsInProfile(view), ...townsOfMerchants(view, vocabulary)]),
    ...phrases("contact", Object.values(declared?.contact ?? {})),
    ...phrases("contact", declared?.contact?.address?.split(/[,\n]/).filter(isStreetOrPostcode)),
    ...phrases("number", contractNumbersOf(view).filter(isLongNumber)),
    ...phrases("label", view.ledger.words.hidden),
  ]);
}

/** The terms to look for in our own words and in brands: a member called Bill must not block "bill". */
export function unusualTerms(terms: Term[], vocabulary: Vocabulary): Term[] {
  return terms.filter(({ words, asWritten }) => !asWritten && !words.every((word) => vocabulary.has(word)));
}

/** The numbers of the household's contracts, which no model may see. */
export function contractNumbersOf({ memory }: HouseholdView): string[] {
  return memory.contracts.flatMap(({ contract_number }) => contract_number ?? []);
}

const isStreetOrPostcode = (part: string) => /\d/.test(part) && /\p{L}{3}/u.test(part);
const isLongNumber = (text: string) => /\d{5}/.test(text);
