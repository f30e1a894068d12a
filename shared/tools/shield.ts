import { userError } from "../base/errors/user-error.ts";
import type { Database } from "../home/database/database.ts";
import { buildGuard, type Guard } from "../privacy/guard.ts";
import { loadRedactor, type Redactor } from "../privacy/redactor.ts";
import type { HouseholdView } from "../view/household/view.ts";
import { productVocabulary } from "./vocabulary.ts";

/** The redactor, which puts pseudonyms in, and the guard, which checks its work. */
export interface Shield {
  redactor: Redactor;
  guard: Guard;
}

const shields = new WeakMap<HouseholdView, Shield>();

/** The shield for a view. It refuses while `household.yaml` is unreadable, because the names to hide are unknown. */
export async function shieldOf(db: Database, view: HouseholdView): Promise<Shield> {
  if (view.memory.household === null) {
    const line = view.memory.problems.find(({ file }) => file === "household.yaml")?.line;
    throw userError("household_unreadable.names", { line: line ?? 0 });
  }
  const shield = shields.get(view) ?? {
    redactor: await loadRedactor(db, view, productVocabulary()),
    guard: buildGuard(view, productVocabulary()),
  };
  shields.set(view, shield);
  await shield.redactor.refresh(db);
  return shield;
}
