import { type CategoryId, GROUPS, groupOf } from "../../base/categories/tree.ts";
import { userError } from "../../base/errors/user-error.ts";
import { similarityOf, trigramsOf } from "../../base/text/trigrams.ts";
import { fold } from "../../base/text/words.ts";
import type { Transaction } from "../classification/transaction.ts";
import type { HouseholdView } from "../household/view.ts";

const WORTH_SUGGESTING = 0.35;
const SUGGESTIONS = 3;

/** A transaction's id, as a number or as typed at the terminal. */
export type Id = number | string;

/** The transaction with an id, or an error. */
export function requireTransaction(view: HouseholdView, id: Id): Transaction {
  const wanted = numberOf(id);
  return view.transactions.find((transaction) => transaction.id === wanted) ?? refuseId(view, id);
}

/** The transactions with some ids, each once. */
export function requireTransactions(view: HouseholdView, ids: readonly Id[]): Transaction[] {
  const byId = new Map(view.transactions.map((transaction) => [transaction.id, transaction]));
  return [...new Set(ids.map((id) => byId.get(numberOf(id)) ?? refuseId(view, id)))];
}

function numberOf(id: Id): number {
  return /^\d+$/.test(String(id)) ? Number(id) : Number.NaN;
}

function refuseId({ ledger }: HouseholdView, id: Id): never {
  const isHidden = ledger.hidden.rows.some((row) => row.id === numberOf(id));
  throw userError(isHidden ? "unknown_transaction.removed" : "unknown_transaction.id", { id });
}

/** A category's id as the user typed it, in the form in which it is stored: "Food.Fast food" is `food.fast_food`. */
export function normaliseCategory(text: string): string {
  return text
    .split(".")
    .map((part) => (fold(part).match(/[\p{L}\p{N}]+/gu) ?? []).join("_"))
    .join(".");
}

/** The category that the user means: its id, or its leaf or group alone where only one category has it. */
export function requireCategory({ categories }: HouseholdView, text: string): CategoryId {
  const wanted = normaliseCategory(text);
  if (categories.has(wanted)) return wanted;
  const fitting = [...categories].filter((id) => leafOf(id) === wanted || groupOf(id) === wanted);
  const [only, ...others] = fitting;
  if (only && others.length === 0) return only;
  if (only) throw userError("unknown_category.ambiguous", { text, fitting: fitting.join(", ") });

  const near = nearestCategories(categories, wanted);
  throw userError("unknown_category.named", { text, near, count: near.length });
}

/** A group, or else the category that the user means. */
export function requireCategoryOrGroup(view: HouseholdView, text: string): string {
  const wanted = normaliseCategory(text);
  return GROUPS.includes(wanted) ? wanted : requireCategory(view, text);
}

function leafOf(id: string): string {
  return id.slice(id.indexOf(".") + 1);
}

function nearestCategories(categories: Iterable<CategoryId>, wanted: string): CategoryId[] {
  const likeness = (a: string, b: string) => similarityOf(trigramsOf(a), trigramsOf(b));
  const scored = [...categories]
    .map((id) => ({ id, score: Math.max(likeness(id, wanted), likeness(leafOf(id), leafOf(wanted))) }))
    .sort((a, b) => b.score - a.score);
  const least = Math.max(WORTH_SUGGESTING, (scored[0]?.score ?? 0) * 0.8);
  return scored
    .filter(({ score }) => score >= least)
    .slice(0, SUGGESTIONS)
    .map(({ id }) => id);
}
