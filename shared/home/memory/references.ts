import { GROUPS } from "../../base/categories/tree.ts";
import { message } from "../../base/messages/message.ts";
import type { Memory } from "./memory.ts";
import type { MemoryProblem } from "./problems.ts";
import { problemAt } from "./yaml-file.ts";

/** A place in the memory that names something defined elsewhere. */
type Reference = [file: string, path: string, kind: Kind, name: string | null | undefined];
type Kind = "category" | "category_or_group" | "event" | "member" | "asset" | "liability";

/** The places that name a category, event, member, asset or liability that does not exist. */
export function brokenReferences(memory: Memory, categories: ReadonlySet<string>): MemoryProblem[] {
  const idsOf = (items: { id: string }[] | null | undefined) => new Set((items ?? []).map(({ id }) => id));
  const known: Record<Kind, ReadonlySet<string>> = {
    category: categories,
    category_or_group: new Set([...categories, ...GROUPS]),
    event: idsOf(memory.events),
    member: idsOf(memory.household?.members).add("joint"),
    asset: idsOf(memory.assets),
    liability: idsOf(memory.liabilities),
  };
  return referencesIn(memory)
    .filter(([, , kind, name]) => name != null && !known[kind].has(name))
    .map(([file, path, kind, name]) => {
      const said = message("memory.no_such", { kind, name: String(name) });
      return problemAt(memory.files, file, path, `unknown_${kind.split("_")[0]}`, said);
    });
}

function referencesIn({ annotations, budgets, goals, assets, household }: Memory): Reference[] {
  const inHousehold = (path: string, kind: Kind, name: Reference[3]): Reference => ["household.yaml", path, kind, name];
  return [
    ...annotations.flatMap(({ id, category, event, match }): Reference[] => [
      ["categorization.yaml", `annotations[${id}].category`, "category", category],
      ["categorization.yaml", `annotations[${id}].event`, "event", event],
      ...(match.category_in ?? []).map(
        (name): Reference => ["categorization.yaml", `annotations[${id}].match.category_in`, "category_or_group", name],
      ),
    ]),
    ...budgets.map(({ id, category }): Reference => ["budgets.yaml", `budgets[${id}].category`, "category", category]),
    ...goals.map(({ id, asset }): Reference => ["goals.yaml", `goals[${id}].asset`, "asset", asset]),
    ...assets.map(({ id, loan }): Reference => ["assets.yaml", `assets[${id}].loan`, "liability", loan]),
    ...(household?.attribution ?? []).map(({ id, member }) =>
      inHousehold(`attribution[${id}].member`, "member", member),
    ),
    ...(household?.kid_budgets ?? []).flatMap(({ id, member, category }) => [
      inHousehold(`kid_budgets[${id}].member`, "member", member),
      inHousehold(`kid_budgets[${id}].category`, "category", category),
    ]),
    ...(household?.allocations ?? []).flatMap(({ id, match, among, shares }) => [
      inHousehold(`allocations[${id}].match.category`, "category", match.category),
      ...(among ?? []).map((member) => inHousehold(`allocations[${id}].among`, "member", member)),
      ...Object.keys(shares ?? {}).map((member) => inHousehold(`allocations[${id}].shares`, "member", member)),
    ]),
  ];
}
