import { GROUPS } from "../base/categories/tree.ts";
import { UserError } from "../base/errors/user-error.ts";
import type { Meaning, Meanings } from "./meanings.ts";
import type { Listed, Names } from "./names.ts";

// Where each sort of thing can be asked for.
const PLACES = [
  ["member", "a member: give it as member or owner"],
  ["account", "an account: give it as account"],
  ["category", "a category: give it as category"],
  ["tag", "a tag: give it as tag"],
  ["event", "an event: give it as tag"],
  ["merchant", "a merchant or payee: give it as merchant_contains"],
  ["contract", "a contract: the subscription tools give its payments"],
  ["liability", "a loan: the loan tools give its payments"],
  ["goal", "a goal: the goals tool gives its figures"],
] as const;

/** The one member, account, category or item that a model's argument means. */
export function findMeant(type: Listed, reference: string, names: Names, meanings: Meanings): string {
  const list = names.lists[type];
  const exact = list.real(reference);
  if (exact !== undefined) return exact;

  const given = meanings.in(reference);
  const [first, ...others] = given.map((meaning) => meaning.keysOf(type)).filter((keys) => keys.length > 0);
  const [only, ...rivals] = first?.filter((key) => others.every((keys) => keys.includes(key))) ?? [];
  if (only !== undefined && rivals.length === 0) return only;
  if (first) {
    const choices = [...new Set(only === undefined ? [first, ...others].flat() : [only, ...rivals])].map(list.shown);
    throw new UserError(`unknown_${type}`, `That fits more than one ${type}. Ask for each: ${choices.join(", ")}.`);
  }
  // A real name fails exactly as a made-up one does, or the error would confirm a guess.
  const choices = type === "category" ? [...GROUPS, "or a category under one"] : list.allShown;
  const wayOut = choices.length > 0 ? `Use one of: ${choices.join(", ")}.` : "There is none yet.";
  throw new UserError(`unknown_${type}`, [`No such ${type}.`, ...given.slice(0, 1).map(whereItGoes), wayOut].join(" "));
}

/** Tells a model where a pseudonym applies. */
export function whereItGoes(meaning: Meaning): string {
  const place = PLACES.find(([type]) => meaning.keysOf(type).length > 0)?.[1];
  if (place) return `That pseudonym is ${place}.`;
  return meaning.isOwn
    ? "That pseudonym is something else."
    : "To search for that pseudonym, give it as merchant_contains.";
}
