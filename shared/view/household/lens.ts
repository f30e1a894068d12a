import type { CategoryId } from "../../base/categories/tree.ts";
import type { ItemKind } from "../../home/memory/items.ts";
import type { Entry } from "./entries.ts";

/** Who reads a result: the `owner` sees real names, the `model` never does. */
export type Audience = "owner" | "model";

export type EntryTest = (entry: Entry) => boolean;

/** Tests that find entries by the names that an audience sees. */
export interface Searches {
  /** Takes part of a merchant's name. */
  merchantSearch(text: string): EntryTest;
  /** Takes a tag, or an event. */
  tagSearch(text: string): EntryTest;
}

/** How the household's names read to one audience, and how that audience's words lead back to them. */
export interface Lens extends Searches {
  audience: Audience;
  account(name: string): string;
  /** Takes a member's id, or `joint`. */
  member(id: string): string;
  merchant(name: string): string;
  category(id: CategoryId): string;
  tag(tag: string): string;
  /** An item of the memory, by its id. */
  item(kind: ItemKind, id: string): string;
  /** A file of the memory, by its path. */
  file(path: string): string;
  transaction(id: number): number | string;
  /** Text that somebody typed. A model gets about `length` characters of it, or null when it may not read it. */
  freeText(text: string, length?: number): string | null;

  /** The real name of the account that the audience means. Each `find` throws a `UserError` if there is none. */
  findAccount(reference: string): string;
  findMember(reference: string): string;
  findItem(kind: ItemKind, reference: string): string;
  /** Takes a category or a group. */
  findCategory(reference: string): string;
  findTransaction(reference: number | string): number;
  /** Text that the audience wrote, as it may be stored: with real names. It throws at an unknown pseudonym. */
  realText(text: string): string;
}

/** The owner of an account that belongs to everyone. */
export const JOINT = "joint";
