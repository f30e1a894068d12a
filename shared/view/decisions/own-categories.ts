import { eq } from "drizzle-orm";
import { BUILT_IN_CATEGORIES, type CategoryId, GROUPS, groupOf } from "../../base/categories/tree.ts";
import { UserError } from "../../base/errors/user-error.ts";
import { plural } from "../../base/text/words.ts";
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
    if (!/^[^.]+\.[^.]{1,40}$/.test(id)) {
      refuse(`"${text}" cannot be a category. Write a group, a dot and a name of up to 40 letters, as in food.bakery.`);
    }
    if (!GROUPS.includes(groupOf(id))) refuse(`There is no group "${groupOf(id)}". Use one of: ${GROUPS.join(", ")}.`);
    if ((await services.view()).categories.has(id)) refuse(`${id} is already a category.`);
    return { statements: [services.db.insert(ownCategories).values({ id })], result: id };
  });
}

/** Removes one of the household's own categories. If it is in use, `moveTo` must say where its rows go. */
export function removeCategory(services: Services, text: string, moveTo?: string) {
  return writeLedger(services.db, async () => {
    const view = await services.view();
    const id = requireCategory(view, text);
    if (BUILT_IN_CATEGORIES.has(id)) refuse(`${id} is built in. Only the categories that you added can be removed.`);
    const movedTo = moveTo === undefined ? null : requireCategory(view, moveTo);
    if (movedTo === id) refuse(`The rows of ${id} cannot move to ${id}. Name another category.`);

    const uses = [...view.ledger.decisions, ...view.ledger.hidden.decisions].filter(
      ({ category, parts }) => category === id || parts?.some((part) => part.category === id),
    );
    if (uses.length > 0 && movedTo === null) {
      refuse(
        `You gave ${id} to ${plural(uses.length, "transaction")}. Add --move-to CATEGORY to say where its rows go.`,
      );
    }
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

function refuse(message: string): never {
  throw new UserError("bad_category", message);
}
