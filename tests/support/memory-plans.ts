import { BUILT_IN_CATEGORIES } from "../../shared/base/categories/tree.ts";
import { planChange } from "../../shared/home/memory/plan-change.ts";

/** Memory files from their texts. */
export function filesOf(texts) {
  return Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, { text }]));
}

/** The plan of some operations on one file. */
export function plan(texts, file, ops, options = {}) {
  return planChange(filesOf(texts), { source: "cli", edits: [{ file, ops }], ...options }, BUILT_IN_CATEGORIES);
}

/** The error that some work throws. */
export function refusal(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("It was not refused");
}
