import { oncePer } from "../collections/memoize.ts";
import type { HouseholdView } from "../household/view.ts";
import { wordsOf } from "../text/words.ts";
import { derivedEmployers, townsInProfile, townsOfMerchants } from "./derived-terms.ts";
import { JOINT } from "./lens.ts";
import { nameSpellingsOf, spellingsOf } from "./spellings.ts";
import type { Term, Vocabulary } from "./term.ts";

/** Every term to keep from a model, declared in the memory or derived from the ledger. */
export function termsOf(view: HouseholdView, vocabulary: Vocabulary): Term[] {
  return knownTerms(view)(vocabulary);
}

const knownTerms = oncePer((view: HouseholdView) => oncePer((vocabulary: Vocabulary) => gatherTerms(view, vocabulary)));

function gatherTerms(view: HouseholdView, vocabulary: Vocabulary): Term[] {
  const declared = view.memory.household;
  const freed = new Set(view.ledger.words.freed.map((word) => wordsOf(word).join(" ")));
  const phrases = (kind: Term["kind"], texts: (string | null | undefined)[] | null | undefined, subject?: string) =>
    (texts ?? []).flatMap((text) => spellingsOf(text ?? "")).map((spelling): Term => ({ ...spelling, kind, subject }));

  const members = view.members.flatMap(({ id, name, aliases }) =>
    [name, ...(aliases ?? [])].flatMap((spelling) => nameTerms(spelling, vocabulary, id)),
  );
  const holders = view.accounts.flatMap(({ holder, owner }) => {
    const isUndeclared = owner !== null && owner !== JOINT && !view.members.some(({ id }) => id === owner);
    return [...nameTerms(holder ?? "", vocabulary), ...(isUndeclared ? nameTerms(owner, vocabulary, owner) : [])];
  });
  const spenders = [...new Set(view.transactions.map(({ spender }) => spender))].flatMap((spender) =>
    nameTerms(spender?.replace(/\S*\d\S*|[*•]+|\bx{2,}\b/gi, "") ?? "", vocabulary),
  );
  // A label such as "Checking" or "Card 2" says nothing about anyone, and the product needs those words.
  const isTelling = (word: string) => !vocabulary.has(word) && word.length > (/\d/.test(word) ? 4 : 2);
  const linked = view.ledger.banks.named.flatMap(({ name, number, holder, accountId }) => [
    ...phrases("account", [name, number], view.accounts.find(({ id }) => id === accountId)?.name),
    ...nameTerms(holder ?? "", vocabulary),
  ]);
  const labels = view.accounts
    .flatMap(({ name, number }) => phrases("account", [name, number], name))
    .concat(linked)
    .filter(({ words }) => words.some(isTelling));

  return [
    ...members,
    ...holders,
    ...spenders,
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
  ].filter(({ words }) => words.length > 0 && !freed.has(words.join(" ")));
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

function nameTerms(name: string, vocabulary: Vocabulary, subject?: string): Term[] {
  // Sam Hop's initial and surname make "shop", which gives nobody away.
  return nameSpellingsOf(name)
    .filter(({ words, asWritten }) => !(asWritten && vocabulary.has(words.join(""))))
    .map((spelling) => ({ ...spelling, kind: "person", subject }));
}
