import type { Memory } from "./memory.ts";

// Each kind of item that has an id, by the word that its pseudonyms start with.
const ITEMS = {
  asset: (memory: Memory) => memory.assets,
  liability: (memory: Memory) => memory.liabilities,
  contract: (memory: Memory) => memory.contracts,
  annotation: (memory: Memory) => memory.annotations,
  event: (memory: Memory) => memory.events,
  budget: (memory: Memory) => memory.budgets,
  goal: (memory: Memory) => memory.goals,
  question: (memory: Memory) => memory.questions,
  document: (memory: Memory) => memory.documents,
  rule: (memory: Memory) => memory.household?.attribution ?? [],
  "kid-budget": (memory: Memory) => memory.household?.kid_budgets ?? [],
  allocation: (memory: Memory) => memory.household?.allocations ?? [],
};

export type ItemKind = keyof typeof ITEMS;

export const ITEM_KINDS = Object.keys(ITEMS) as ItemKind[];

/** The memory's items of one kind. */
export function itemsOf(memory: Memory, kind: ItemKind): { id: string }[] {
  return ITEMS[kind](memory);
}

/** The ids of the memory's items of one kind. */
export function idsOf(memory: Memory, kind: ItemKind): string[] {
  return itemsOf(memory, kind).map(({ id }) => id);
}
