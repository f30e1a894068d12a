import { userError } from "../base/errors/user-error.ts";
import type { Database } from "../home/database/database.ts";
import type { Lens } from "../view/household/lens.ts";
import type { HouseholdView } from "../view/household/view.ts";
import type { Vocabulary } from "../view/names/term.ts";
import { findMeant } from "./find-meant.ts";
import { freeTextReader } from "./free-text.ts";
import { type Meanings, meaningsOf } from "./meanings.ts";
import { modelSearches } from "./model-search.ts";
import { loadNames } from "./names.ts";
import type { Finder, TextSource } from "./private-span.ts";
import { createPseudonymWords } from "./pseudonym-words.ts";
import { restore, translate } from "./restore.ts";
import { scrub } from "./scrub.ts";

/** The household as a model sees it, and the translations of the owner's question and of the model's answer. */
export interface Redactor extends Lens {
  findPrivate: Finder;
  /** How a question would read to a model. It stores nothing: to send one, use `sendable`. */
  question(text: string): string;
  /** A question as a model may read it. It stores the words behind each pseudonym, so that they can be restored. */
  sendable(db: Database, question: string): Promise<string>;
  /** A model's text with the real names back in, and no pseudonym left. Only the owner may be given the result. */
  restore(text: string): string;
  meanings: Meanings;
  /** Stores the words behind the pseudonyms that `freeText` has made. */
  save(db: Database): Promise<void>;
  /** Learns the pseudonyms that other processes have made. */
  refresh(db: Database): Promise<void>;
}

/** Makes a household's redactor. It first stores the hash key and the pseudonyms' numbers, if any are missing. */
export async function loadRedactor(db: Database, view: HouseholdView, vocabulary: Vocabulary): Promise<Redactor> {
  const names = await loadNames(db, view, vocabulary);
  const { lists, hash } = names;
  // The finder's word lists and patterns are large, and the owner's own reports never need them.
  const { buildFinder } = await import("./finding/find-private.ts");
  const findPrivate = buildFinder(view, vocabulary, names.merchants.shown);
  const words = createPseudonymWords();
  const meanings = meaningsOf(view, names, words, findPrivate);
  const scrubbed = (text: string, source: TextSource) => scrub(text, findPrivate(text, source), view, names);

  const scrubNote = (note: string) => {
    const { text, hidden } = scrubbed(note, "note");
    // The owner's own spelling, from a question, is not replaced by a note's.
    for (const one of hidden) if (!one.isOwn && words.get(one.code) === undefined) words.note(one.code, one.words);
    return text;
  };

  return {
    audience: "model",
    account: lists.account.shown,
    member: lists.member.shown,
    merchant: names.merchants.shown,
    category: lists.category.shown,
    tag: lists.tag.shown,
    item: (kind, id) => lists[kind].shown(id),
    file: names.files.shown,
    transaction: hash.seal,
    freeText: freeTextReader(view, vocabulary, scrubNote),

    findAccount: (reference) => findMeant("account", reference, names, meanings),
    findMember: (reference) => findMeant("member", reference, names, meanings),
    findItem: (kind, reference) => findMeant(kind, reference, names, meanings),
    findCategory: (reference) => findMeant("category", reference, names, meanings),
    findTransaction(reference) {
      const id = hash.unseal(String(reference));
      if (id !== null && view.transactions.some((transaction) => transaction.id === id)) return id;
      throw userError("unknown_transaction.ref");
    },
    ...modelSearches(view, names, meanings),
    realText: (text) => translate(text, meanings),

    findPrivate,
    question: (text) => scrubbed(text, "question").text,
    async sendable(callersDb, question) {
      const { text, hidden } = scrubbed(question, "question");
      for (const one of hidden) words.note(one.code, one.words);
      await words.save(callersDb);
      return text;
    },
    restore: (text) => restore(text, meanings),
    meanings,
    save: words.save,
    refresh: words.refresh,
  };
}
