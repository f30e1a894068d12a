import { BUILT_IN_CATEGORIES } from "../../base/categories/tree.ts";
import { wordsOf } from "../../base/text/words.ts";
import { ITEM_KINDS, itemsOf } from "../../home/memory/items.ts";
import type { Transaction } from "../../view/classification/transaction.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { nameSpellingsOf, spellingsOf } from "../../view/names/spellings.ts";
import type { PrivateKind, Term, Vocabulary } from "../../view/names/term.ts";
import { isFromEmployer } from "../derived-terms.ts";
import { isPaidAsPerson } from "../merchant-pseudonyms.ts";
import { rowsByMerchant } from "../merchant-rows.ts";
import { tagsOf } from "../names.ts";
import type { Referent } from "../private-span.ts";
import { contractNumbersOf, termsOf } from "../terms.ts";
import { isFirstName } from "./ordinary.ts";

/** Where a known name comes from, surest first. That decides how much an ordinary word needs to count as the name. */
export const ORIGINS = [
  /** The user hid it. */
  "user",
  /** A member, an account, an employer or another of the terms that the guard knows too. */
  "household",
  /** A birth year or a short contract number, which a question may hold as a date or an amount. */
  "figure",
  /** A hidden merchant's whole name. */
  "merchant",
  /** A tag, a category or a title, whole. */
  "label",
  /** Part of a hidden merchant's name. */
  "part",
  /** A word of a label, a note or a bank's text. */
  "mention",
  /** A merchant whose name a model may read, so that "Jimmy John's" stays whole in a household that pays a John. */
  "readable",
] as const;

/** A name in the ledger or the memory, with where it comes from and what it names. */
export interface KnownName extends Term {
  origin: (typeof ORIGINS)[number];
  standsFor: Referent[];
  /** Set on a member's given name and a payee's surname, which count as names even if no word list has them. */
  isCalledSo?: boolean;
  /** Set on a `mention` whose source writes it with a capital in mid-sentence. */
  isProper?: boolean;
}

type Add = (
  spellings: Pick<KnownName, "words" | "asWritten" | "isProper">[],
  origin: KnownName["origin"],
  kind: PrivateKind,
  referent?: Referent,
) => void;

/** Every name in the ledger and the memory, whole and in parts. */
export function knownNamesOf(
  view: HouseholdView,
  vocabulary: Vocabulary,
  shown: (merchant: string) => string,
): KnownName[] {
  const names = new Map<string, KnownName>();
  const add: Add = (spellings, origin, kind, referent) => {
    for (const { words, asWritten, isProper } of spellings) {
      const key = `${origin} ${kind} ${words.join(" ")}`;
      const name = names.get(key) ?? { words, asWritten, kind, origin, standsFor: [] };
      names.set(key, name);
      name.isProper ||= isProper;
      if (referent && name.standsFor.at(-1)?.key !== referent.key) name.standsFor.push(referent);
    }
  };

  for (const word of view.ledger.words.hidden) add(spellingsOf(word), "user", "label");
  for (const { kind, subject, ...spelling } of termsOf(view, vocabulary)) {
    const type = kind === "account" ? "account" : "member";
    add([spelling], "household", kind, subject === undefined ? undefined : { type, key: subject });
    if (kind === "employer" || kind === "school") add(partsOf(spelling.words), "part", kind);
  }
  for (const { name } of view.accounts) addAccount(add, name);
  for (const [name, rows] of rowsByMerchant(view)) addMerchant(add, name, rows, shown(name));
  addLabels(add, view);
  addMemory(add, view);
  const figures = [
    ...view.members.flatMap(({ birth_year }) => birth_year?.toString() ?? []),
    ...contractNumbersOf(view),
  ];
  add(figures.flatMap(spellingsOf), "figure", "number");
  for (const key of callingNamesOf(view)) {
    const name = names.get(key);
    if (name) name.isCalledSo = true;
  }
  return [...names.values()];
}

function callingNamesOf(view: HouseholdView): string[] {
  const members = view.members.flatMap(({ name, aliases }) => [name, ...(aliases ?? [])]);
  const surnames = [...rowsByMerchant(view).keys()]
    .map(wordsOf)
    .flatMap((words) => words.filter((_, at) => at < 2 && isFirstName(words[1 - at] ?? "")));
  return [
    ...members.map((name) => `household person ${wordsOf(name)[0]}`),
    ...surnames.map((word) => `part person ${word}`),
  ];
}

function addAccount(add: Add, name: string): void {
  const referent: Referent = { type: "account", key: name };
  add(spellingsOf(name), "label", "account", referent);
  const phrases = partsOfName(name).filter(({ words }) => words.length > 1);
  add(phrases, "part", "account", referent);
  add(mentionsIn(name), "mention", "account", referent);
}

function addMerchant(add: Add, name: string, rows: Transaction[], shown: string): void {
  const isReadable = !shown.startsWith("[");
  const referent: Referent = { type: "merchant", key: name };
  // A merchant's texts differ mostly by their numbers.
  const texts = new Set(
    rows.map(({ counterparty, description }) => `${counterparty ?? ""} ${description}`.replace(/\S*\d\S*/g, "")),
  );
  const own = new Set(wordsOf(name));
  const others = mentionsIn([...texts].join(" ")).filter(({ words }) => !own.has(words.join("")));
  // Beside a brand's name stand its branch and the bank's own words, all in capitals.
  const withoutCapitals = others.map(({ words }) => ({ words }));
  if (isReadable) add(withoutCapitals, "mention", "name");
  else add(others, "mention", "name", referent);
  if (rows.every(({ merchant }) => merchant.unnamed)) return;
  if (isReadable) {
    add(spellingsOf(shown), "readable", "name");
    return;
  }

  const kind = rows.some(isFromEmployer) ? "employer" : rows.some(isPaidAsPerson) ? "person" : "name";
  add(spellingsOf(name), "merchant", kind, referent);
  add(partsOfName(name), "part", kind, referent);
  const initials = /^(\p{L}) ?& ?(\p{L})(?!\p{L})/u.exec(name)?.[0];
  if (initials) add(spellingsOf(initials), "part", kind, referent);
  if (kind === "person") add(nameSpellingsOf(name), "part", kind, referent);
}

function addLabels(add: Add, view: HouseholdView): void {
  const { transactions, categories } = view;
  for (const tag of tagsOf(view)) addLabel(add, tag, { type: "tag", key: tag });
  for (const id of categories) {
    if (BUILT_IN_CATEGORIES.has(id)) continue;
    add(spellingsOf(id), "label", "label", { type: "category", key: id });
    addLabel(add, id.slice(id.indexOf(".") + 1), { type: "category", key: id });
  }
  for (const note of new Set(transactions.map(({ note }) => note))) add(mentionsIn(note ?? ""), "mention", "name");
}

function addLabel(add: Add, label: string, referent: Referent): void {
  add(spellingsOf(label), "label", "label", referent);
  add(mentionsIn(label), "mention", "label", referent);
}

function addMemory(add: Add, { memory }: HouseholdView): void {
  for (const type of ITEM_KINDS) {
    // The product writes the questions, and a document's record holds hashes.
    if (type === "question" || type === "document") continue;
    for (const item of itemsOf(memory, type)) {
      const referent = { type, key: item.id };
      if ("title" in item && typeof item.title === "string") add(spellingsOf(item.title), "label", "label", referent);
      add(textsIn(item).flatMap(mentionsIn), "mention", "name", referent);
    }
  }
  const answers = memory.questions.flatMap(({ answer }) => answer ?? []);
  const contact = Object.values(memory.household?.contact ?? {});
  add(textsIn([memory.profile, memory.preferences, answers, contact]).flatMap(mentionsIn), "mention", "name");
}

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Each word of a name, and each two and three that follow one another. */
function partsOf(words: string[]): Pick<Term, "words">[] {
  const runs = [1, 2, 3].flatMap((length) => words.map((_, at) => words.slice(at, at + length)));
  return runs.filter((run) => isLongEnough(run.join("")) && !/\d/.test(run.join(""))).map((run) => ({ words: run }));
}

const partsOfName = (name: string) => spellingsOf(name).flatMap(({ words }) => partsOf(words));

function mentionsIn(text: string): Pick<KnownName, "words" | "isProper">[] {
  const wordsIn = (written: string) => new Set(spellingsOf(written).flatMap(({ words }) => words));
  const proper = wordsIn(text.match(/(?<=[\p{L}\d,] )\p{Lu}\p{L}+/gu)?.join(" ") ?? "");
  return [...wordsIn(text)]
    .filter((word) => isLongEnough(word) && !/\d/.test(word))
    .map((word) => ({ words: [word], isProper: proper.has(word) }));
}

const isLongEnough = (word: string) => word.length > (/^[a-z]/.test(word) ? 2 : 1);
