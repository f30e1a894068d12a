import { GROUPS } from "../../base/categories/tree.ts";
import { memoize } from "../../base/collections/memoize.ts";
import { userError } from "../../base/errors/user-error.ts";
import { message } from "../../base/messages/message.ts";
import { fold } from "../../base/text/words.ts";
import { idsOf } from "../../home/memory/items.ts";
import { requireAccount } from "../../ledger/store/accounts.ts";
import { JOINT, type Lens } from "./lens.ts";
import type { HouseholdView } from "./view.ts";

const same = <Value>(value: Value) => value;

/** The household as its owner sees it: nothing hidden. */
export function ownerLens(view: HouseholdView): Lens {
  return {
    audience: "owner",
    account: same,
    member: same,
    merchant: same,
    category: same,
    tag: same,
    item: (_kind, id) => id,
    file: same,
    transaction: same,
    freeText: same,
    realText: same,
    merchantSearch(text) {
      const wanted = fold(text);
      const holdsText = memoize((name: string) => fold(name).includes(wanted));
      return ({ transaction }) => holdsText(transaction.merchant.name);
    },
    tagSearch(text) {
      const isTag = view.transactions.some(({ tags }) => tags.includes(text));
      return ({ transaction }) => (isTag ? transaction.tags.includes(text) : transaction.event === text);
    },
    findAccount: (reference) => requireAccount(view.accounts, reference).name,
    findMember: (reference) => findMember(view, reference),
    findItem: (kind, reference) => {
      const ids = idsOf(view.memory, kind);
      if (ids.includes(reference)) return reference;
      throw userError(`unknown_${kind}.item`, { id: reference, known: ids.join(", ") || message("item.none") });
    },
    findCategory: (reference) => {
      if (view.categories.has(reference) || GROUPS.includes(reference)) return reference;
      throw userError("unknown_category.or_group", { text: reference, known: GROUPS.join(", ") });
    },
    findTransaction: (reference) => {
      const id = Number(reference);
      if (view.transactions.some((transaction) => transaction.id === id)) return id;
      throw userError("unknown_transaction.id", { id: reference });
    },
  };
}

function findMember(view: HouseholdView, reference: string): string {
  const wanted = fold(reference);
  const ids = new Set([
    JOINT,
    ...view.members.map(({ id }) => id),
    ...view.accounts.flatMap(({ owner }) => owner ?? []),
  ]);
  const id = ids.has(wanted) ? wanted : view.members.find(({ name }) => fold(name) === wanted)?.id;
  if (id) return id;
  throw userError("unknown_member.named", { text: reference, known: [...ids].join(", ") });
}
