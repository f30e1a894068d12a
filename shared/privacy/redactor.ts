import { BUILT_IN_CATEGORIES, GROUPS, groupOf } from "../categories/tree.ts";
import { memoize } from "../collections/memoize.ts";
import type { Database } from "../database/database.ts";
import { UserError } from "../errors/user-error.ts";
import type { HouseholdView } from "../household/view.ts";
import { purposeOf } from "../ledger/accounts.ts";
import { ITEM_KINDS, idsOf } from "../memory/items.ts";
import { fileNamesOf } from "./file-names.ts";
import { loadFinder } from "./finder.ts";
import { freeTextReader } from "./free-text.ts";
import { holdsAddress } from "./inert.ts";
import { keyedHash } from "./keyed-hash.ts";
import { JOINT, type Lens } from "./lens.ts";
import { merchantPseudonyms } from "./merchant-pseudonyms.ts";
import { merchantTermsOf } from "./merchant-terms.ts";
import { PSEUDONYM } from "./patterns.ts";
import type { Finder } from "./private-span.ts";
import { type Scrubbing, type StandIn, scrubQuestion } from "./scrub.ts";
import { loadStoredKeys, type Numbered } from "./stored-keys.ts";
import type { Term, Vocabulary } from "./term.ts";
import { termsOf } from "./terms.ts";

/** The household as a model sees it, and the translations of the owner's question and of the model's answer. */
export interface Redactor extends Lens {
  findPrivate: Finder;
  question(text: string): string;
  /** A model's text with the real names back in. Only the owner may be given the result. */
  restore(text: string): string;
  /** What the memory calls the member, account, item, category or tag behind a pseudonym. */
  identify(pseudonym: string): string | undefined;
}

// Tags that the product defines. Any other is the user's own word.
const BUILT_IN_TAGS = new Set(["savings", "investment", "one_off", "exclude_from_averages", "capital", "work"]);

export async function loadRedactor(db: Database, view: HouseholdView, vocabulary: Vocabulary): Promise<Redactor> {
  const people = peopleOf(view);
  const numberedItems = ITEM_KINDS.flatMap((kind) => idsOf(view.memory, kind).map((key) => ({ kind, key })));
  const { keyHex, pseudonymOf } = await loadStoredKeys(db, [...people, ...numberedItems]);
  const hash = keyedHash(keyHex);
  const terms = termsOf(view, vocabulary);
  const merchants = merchantPseudonyms(view, terms, vocabulary, hash);

  const members = twoWay([[JOINT, JOINT], ...people.map((person): Pair => [person.key, pseudonymOf(person)])]);
  const accounts = twoWay(
    view.accounts.map((account) => [account.name, `account-${purposeOf(account)}-${account.id}`]),
  );
  const categories = twoWay([
    ...GROUPS.map((group): Pair => [group, group]),
    ...[...view.categories].map(
      (id): Pair => [id, BUILT_IN_CATEGORIES.has(id) ? id : `${groupOf(id)}.custom_${hash.of(id)}`],
    ),
  ]);
  const items = memoize((kind: string) =>
    twoWay(numberedItems.filter((item) => item.kind === kind).map((item) => [item.key, pseudonymOf(item)])),
  );
  const files = twoWay(fileNamesOf(view.memory, pseudonymOf, hash.of));
  const usedTags = new Set([
    ...view.transactions.filter(({ tags }) => tags.length > 0).flatMap(({ tags }) => tags),
    ...view.memory.annotations.flatMap(({ tags }) => tags ?? []),
    ...view.memory.goals.flatMap(({ tag }) => tag ?? []),
  ]);
  const tags = twoWay([...usedTags].map((tag) => [tag, BUILT_IN_TAGS.has(tag) ? tag : `tag-${hash.of(tag)}`]));

  const standIn: StandIn = ({ terms: found }) => {
    const [merchant, ...namesakes] = new Set(found.flatMap((term) => term.pseudonym ?? []));
    if (merchant && namesakes.length === 0) return merchant;
    const [subject, ...others] = new Set(found.flatMap((term) => term.subject ?? []));
    const kind = found[0]?.kind;
    if (subject === undefined) return `[${kind}]`;
    if (kind === "account") return accounts.shown(subject);
    return others.length === 0 ? members.shown(subject) : "[person]";
  };

  let merchantTerms: Term[] | undefined;
  const scrubbing: Scrubbing = {
    terms,
    vocabulary,
    standIn,
    merchants() {
      merchantTerms ??= merchantTermsOf(view, vocabulary, merchants.shown);
      return merchantTerms;
    },
  };

  const transactionAt = (reference: string) => {
    const id = hash.unseal(reference);
    return view.transactions.find((transaction) => transaction.id === id);
  };

  const lists = [members, accounts, categories, tags, ...ITEM_KINDS.map(items)];
  const identify = (pseudonym: string) => lists.map(({ real }) => real(pseudonym)).find(Boolean);

  const realName = (pseudonym: string) => {
    if (pseudonym.startsWith("h_")) return transactionAt(pseudonym) && `#${hash.unseal(pseudonym)}`;
    if (pseudonym.startsWith("[")) return merchants.nameOf(pseudonym.slice(-8));
    return view.members.find(({ id }) => id === members.real(pseudonym))?.name ?? identify(pseudonym);
  };

  return {
    audience: "model",
    account: accounts.shown,
    member: members.shown,
    merchant: merchants.shown,
    category: categories.shown,
    tag: tags.shown,
    item: (kind, id) => items(kind).shown(id),
    file: files.shown,
    transaction: hash.seal,
    freeText: freeTextReader(view, scrubbing),

    // A real name fails exactly as a made-up one does, or the error would confirm a guess.
    findAccount: (reference) => accounts.real(reference) ?? refuse("account", accounts.allShown),
    findMember: (reference) => members.real(reference) ?? refuse("member", members.allShown),
    findItem: (kind, reference) => items(kind).real(reference) ?? refuse(kind, items(kind).allShown),
    findCategory: (reference) =>
      categories.real(reference) ?? refuse("category", [...GROUPS, "or a category under one"]),
    findTransaction: (reference) =>
      transactionAt(String(reference))?.id ?? refuse("transaction", ["a ref from a result"]),

    identify,
    findPrivate: await loadFinder(view, vocabulary, merchants.shown),
    question: (text) => scrubQuestion(text, scrubbing),
    restore: (text) =>
      text.replace(/[!-~]+/g, (word) =>
        holdsAddress(word) ? word : word.replace(PSEUDONYM, (pseudonym) => realName(pseudonym) ?? pseudonym),
      ),
  };
}

// An account's owner may be somebody whom `household.yaml` does not list.
function peopleOf({ members, accounts }: HouseholdView): Numbered[] {
  const declared = members.map(({ id, role }) => ({ kind: role === "child" ? "kid" : "adult", key: id }));
  const owners = new Set(accounts.flatMap(({ owner }) => owner ?? []));
  const others = [...owners].filter((id) => id !== JOINT && !declared.some(({ key }) => key === id));
  return [...declared, ...others.map((key) => ({ kind: "member", key }))];
}

type Pair = [real: string, shown: string];

function twoWay(pairs: Pair[]) {
  const forward = new Map(pairs);
  const back = new Map(pairs.map(([real, shown]) => [shown, real]));
  return {
    // A value that we do not know cannot be vouched for.
    shown: (real: string) => forward.get(real) ?? "unknown",
    real: (shown: string) => back.get(shown),
    allShown: [...back.keys()],
  };
}

function refuse(what: string, choices: string[]): never {
  const wayOut = choices.length > 0 ? `Use one of: ${choices.join(", ")}.` : "There is none yet.";
  throw new UserError(`unknown_${what}`, `No such ${what}. ${wayOut}`);
}
