import { BUILT_IN_CATEGORIES } from "../../shared/base/categories/tree.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { ownCategories } from "../../shared/home/database/decision-tables.ts";
import type { MemoryChange } from "../../shared/home/memory/change.ts";
import { schemaOf } from "../../shared/home/memory/files.ts";
import { type PlannedChange, planChange } from "../../shared/home/memory/plan-change.ts";
import { validateWrites } from "../../shared/home/memory/validate.ts";
import type { LocalPorts } from "../local-ports.ts";
import { writeMemory } from "./store.ts";

/** Makes a change to the memory and records it, or refuses it whole. Gives what it wrote. */
export async function changeMemory(ports: LocalPorts, change: MemoryChange): Promise<PlannedChange> {
  const categories = await knownCategories(ports);
  let planned: PlannedChange = { writes: {}, subject: "", fields: [] };
  await writeMemory(ports.home, (files) => {
    planned = planChange(files, change, categories);
    const { writes, subject } = planned;
    return Object.keys(writes).length > 0 ? { writes, subject, source: change.source, reason: change.reason } : null;
  });
  return planned;
}

/** Deletes the file of one liability or contract, unless something else names it. */
export async function deleteItemFile(ports: LocalPorts, file: string, source: string): Promise<void> {
  if (!file.includes("/") || !schemaOf(file)) throw userError("not_editable.no_item", { file });
  const categories = await knownCategories(ports);
  await writeMemory(ports.home, (files) => {
    const writes = { [file]: null };
    validateWrites(files, writes, categories);
    return { writes, subject: `delete ${file}`, source };
  });
}

/** The built-in categories and the household's own, without loading the ledger. */
export async function knownCategories({ db }: Pick<LocalPorts, "db">): Promise<ReadonlySet<string>> {
  const own = await db.select({ id: ownCategories.id }).from(ownCategories);
  return new Set([...BUILT_IN_CATEGORIES, ...own.map(({ id }) => id)]);
}
