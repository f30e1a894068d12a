import { eq } from "drizzle-orm";
import { BUILT_IN_CATEGORIES, type CategoryId, GROUPS, groupOf } from "../../base/categories/tree.ts";
import { userError } from "../../base/errors/user-error.ts";
import { ownCategories } from "../../home/database/decision-tables.ts";
import { writeLedger } from "../../ledger/store/write.ts";
import type { Decision } from "../classification/step.ts";
import type { Services } from "../household/load.ts";
import { normaliseCategory, requireCategory } from "./lookup.ts";
import { storeDecision } from "./store.ts";

/** Adds a category to one of the groups, which says whether it is income, transfer or spending. Gives its id. */
export function addCategory(services: Services, text: string): Promise<CategoryId> {
  return writeLedger(services.db, async () => {
    const id = normaliseCategory(text);
    if (!/^[^.]+\.[^.]{1,40}$/.test(id)) throw userError("bad_category.name", { text });
    const group = groupOf(id);
    if (!GROUPS.includes(group)) throw userError("bad_category.group", { text: group, known: GROUPS.join(", ") });
    if ((await services.view()).categories.has(id)) throw userError("bad_category.exists", { id, category: id });
    return { statements: [services.db.insert(ownCategories).values({ id })], result: id };
  });
}

/** Removes one of the household's own categories. If it is in use, `moveTo` must say where its rows go. */
export function removeCategory(services: Services, text: string, moveTo?: string) {
  return writeLedger(services.db, async () => {
    const view = await services.view();
    const id = requireCategory(view, text);
    if (BUILT_IN_CATEGORIES.has(id)) throw userError("bad_category.built_in", { id });
    const movedTo = moveTo === undefined ? null : requireCategory(view, moveTo);
    if (movedTo === id) throw userError("bad_category.moved_to_itself", { id });

    const uses = [...view.ledger.decisions, ...view.ledger.hidden.decisions].filter(
      ({ category, parts }) => category === id || parts?.some((part) => part.category === id),
    );
    if (uses.length > 0 && movedTo === null) throw userError("bad_category.in_use", { id, count: uses.length });
    const moves = uses.flatMap((use) => storeDecision(services.db, use.transactionId, renamed(use, id, movedTo ?? id)));
    const moved = view.entries.filter(({ category }) => category === id).length;
    return {
      statements: [...moves, services.db.delete(ownCategories).where(eq(ownCategories.id, id))],
      result: { id, movedTo, moved },
    };
  });
}

function renamed({ category, parts }: Decision, from: CategoryId, to: CategoryId) {
  return {
    category: category === from ? to : category,
    parts: parts?.map((part) => (part.category === from ? { ...part, category: to } : part)) ?? null,
  };
}
