import { categories } from "./en/categories.ts";

const LABELS = new Map<string, string>(Object.entries(categories));

/** A category or group as people read it. One that the household added is named by its id. */
export function labelOf(categoryOrGroup: string): string {
  const words = categoryOrGroup.slice(categoryOrGroup.indexOf(".") + 1).replace(/[_-]+/g, " ");
  return LABELS.get(categoryOrGroup) ?? words.charAt(0).toUpperCase() + words.slice(1);
}
