import { BUILT_IN_CATEGORIES, GROUPS, groupOf } from "../base/categories/tree.ts";
import type { Database } from "../home/database/database.ts";
import { MARKDOWN_FILES, YAML_FILES } from "../home/memory/files.ts";
import { ITEM_KINDS, type ItemKind, idsOf } from "../home/memory/items.ts";
import type { Memory } from "../home/memory/memory.ts";
import { purposeOf } from "../ledger/store/accounts.ts";
import { JOINT } from "../view/household/lens.ts";
import type { HouseholdView } from "../view/household/view.ts";
import type { Vocabulary } from "../view/names/term.ts";
import { keyedHash } from "./keyed-hash.ts";
import { merchantPseudonyms } from "./merchant-pseudonyms.ts";
import type { Referent } from "./private-span.ts";
import { loadStoredKeys, type Numbered } from "./stored-keys.ts";
import { termsOf } from "./terms.ts";

/** The pseudonym of each member, account, merchant, tag and so on, and the real name behind each pseudonym. */
export type Names = Awaited<ReturnType<typeof loadNames>>;

/** The sorts of thing that a household has a short list of. */
export type Listed = Exclude<Referent["type"], "merchant">;

export const LISTED: Listed[] = ["member", "account", "category", "tag", ...ITEM_KINDS];

/** Tags that the product defines. Any other is the user's own word. */
const BUILT_IN_TAGS = new Set(["savings", "investment", "one_off", "exclude_from_averages", "capital", "work"]);

export async function loadNames(db: Database, view: HouseholdView, vocabulary: Vocabulary) {
  const people = peopleOf(view);
  const numberedItems = ITEM_KINDS.flatMap((kind) => idsOf(view.memory, kind).map((key) => ({ kind, key })));
  const { keyHex, pseudonymOf } = await loadStoredKeys(db, [...people, ...numberedItems]);
  const hash = keyedHash(keyHex);
  const merchants = merchantPseudonyms(view, termsOf(view, vocabulary), vocabulary, hash);

  const itemsOf = (kind: ItemKind) => twoWay(idsOf(view.memory, kind).map((key) => [key, pseudonymOf({ kind, key })]));
  const tags = new Set([...BUILT_IN_TAGS, ...tagsOf(view)]);
  const lists: Record<Listed, TwoWay> = {
    ...(Object.fromEntries(ITEM_KINDS.map((kind) => [kind, itemsOf(kind)])) as Record<ItemKind, TwoWay>),
    member: twoWay([[JOINT, JOINT], ...people.map((person): Pair => [person.key, pseudonymOf(person)])]),
    account: twoWay(view.accounts.map((account) => [account.name, `account-${purposeOf(account)}-${account.id}`])),
    category: twoWay([
      ...GROUPS.map((group): Pair => [group, group]),
      ...[...view.categories].map(
        (id): Pair => [id, BUILT_IN_CATEGORIES.has(id) ? id : `${groupOf(id)}.custom_${hash.of(id)}`],
      ),
    ]),
    tag: twoWay([...tags].map((tag) => [tag, BUILT_IN_TAGS.has(tag) ? tag : `tag-${hash.of(tag)}`])),
  };

  return {
    hash,
    merchants,
    lists,
    files: twoWay(fileNamesOf(view.memory, pseudonymOf, hash.of)),
    shown: ({ type, key }: Referent) => (type === "merchant" ? merchants.shown(key) : lists[type].shown(key)),
  };
}

// An account's owner may be somebody whom `household.yaml` does not list.
function peopleOf({ members, accounts }: HouseholdView): Numbered[] {
  const declared = members.map(({ id, role }) => ({ kind: role === "child" ? "kid" : "adult", key: id }));
  const owners = new Set(accounts.flatMap(({ owner }) => owner ?? []));
  const others = [...owners].filter((id) => id !== JOINT && !declared.some(({ key }) => key === id));
  return [...declared, ...others.map((key) => ({ kind: "member", key }))];
}

/** Every tag that a transaction, an annotation or a goal has. */
export function tagsOf({ transactions, memory }: HouseholdView): Set<string> {
  return new Set([
    ...transactions.filter(({ tags }) => tags.length > 0).flatMap(({ tags }) => tags),
    ...memory.annotations.flatMap(({ tags }) => tags ?? []),
    ...memory.goals.flatMap(({ tag }) => tag ?? []),
  ]);
}

/** Each file of the memory and its name for a model. A real file name may hold a lender's or a member's name. */
function fileNamesOf(
  { files, liabilities, contracts }: Memory,
  pseudonymOf: (item: Numbered) => string,
  hashOf: (text: string) => string,
): Pair[] {
  const stems = new Map([
    ...liabilities.map(({ file, id }) => [file, pseudonymOf({ kind: "liability", key: id })] as const),
    ...contracts.map(({ file, id }) => [file, pseudonymOf({ kind: "contract", key: id })] as const),
  ]);
  return [...Object.keys(YAML_FILES), ...MARKDOWN_FILES, ...Object.keys(files)].map((path) => [
    path,
    // A file that cannot be read has no item to be named after.
    path.replace(/\/.+/s, () => `/${stems.get(path) ?? `file-${hashOf(path)}`}.yaml`),
  ]);
}

type Pair = [real: string, shown: string];
type TwoWay = ReturnType<typeof twoWay>;

function twoWay(pairs: Pair[]) {
  const forward = new Map(pairs);
  const back = new Map(pairs.map(([real, shown]) => [shown, real]));
  return {
    // A name that is not in the list has no pseudonym, and must not go out as it is.
    shown: (real: string) => forward.get(real) ?? "unknown",
    real: (shown: string) => back.get(shown),
    pairs,
    allShown: [...back.keys()],
  };
}
