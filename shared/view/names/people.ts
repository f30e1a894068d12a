import { wordsOf } from "../../base/text/words.ts";
import { JOINT } from "../household/lens.ts";
import type { HouseholdView } from "../household/view.ts";
import { nameSpellingsOf } from "./spellings.ts";
import type { Term, Vocabulary } from "./term.ts";

/** Each spelling of the household's own people: its members, and whoever holds or uses one of its accounts. */
export function peopleTerms(view: HouseholdView, vocabulary: Vocabulary): Term[] {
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
  const atBanks = view.ledger.banks.named.flatMap(({ holder }) => nameTerms(holder ?? "", vocabulary));
  return [...members, ...holders, ...spenders, ...atBanks];
}

/** Drops the terms that the owner has said are not private. */
export function withoutFreed(view: HouseholdView, terms: Term[]): Term[] {
  const freed = new Set(view.ledger.words.freed.map((word) => wordsOf(word).join(" ")));
  return terms.filter(({ words }) => words.length > 0 && !freed.has(words.join(" ")));
}

function nameTerms(name: string, vocabulary: Vocabulary, subject?: string): Term[] {
  // Sam Hop's initial and surname make "shop", which gives nobody away.
  return nameSpellingsOf(name)
    .filter(({ words, asWritten }) => !(asWritten && vocabulary.has(words.join(""))))
    .map((spelling) => ({ ...spelling, kind: "person", subject }));
}
