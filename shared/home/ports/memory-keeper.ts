import type { Attribution } from "../memory/change.ts";
import type { FieldChange } from "../memory/edit/changed-fields.ts";
import type { StoredDocument } from "../memory/schemas/documents.ts";

/** A change of the memory's history, with the values that it altered. */
export interface PastChange {
  id: string;
  date: string;
  kind: "start" | "edit" | "accept" | "reject" | "revert";
  /** Who made it, and who had proposed it. */
  source: string | null;
  proposedBy: string | null;
  reason: string | null;
  files: string[];
  fields: FieldChange[];
}

/** What only the machine can tell of the memory's folder. */
export interface Folder {
  /** Every entry outside the dot folders, by relative path. A folder's ends with a slash. */
  paths: string[];
  /** Those that are links to a place outside the memory, or to nowhere. */
  badLinks: string[];
  /** The SHA-256 of each readable file of `documents/`. */
  hashes: Record<string, string>;
}

/** The sidecar's methods for the memory's history and documents. Only an action may call them. */
export interface MemoryKeeper {
  /** The latest changes, newest first, and how many there are in all. */
  readHistory(most: number): Promise<{ changes: PastChange[]; total: number }>;
  revertChange(id: string, by: Attribution): Promise<{ id: string; reverted: string; files: string[] }>;
  /** Deletes the file of one liability or contract. */
  deleteItemFile(file: string, source: string): Promise<void>;
  /** Points the files at the new names of the accounts that were renamed or merged. */
  followRenames(source: string): Promise<void>;
  surveyMemory(): Promise<Folder>;
  addDocument(base64: string, about: { kind: string; for?: string; source: string }): Promise<StoredDocument>;
  /** Takes a document off its lists, and deletes its copy for good. */
  removeDocument(id: string, source: string): Promise<void>;
  /** A document's bytes, in base64. */
  readDocument(id: string): Promise<string>;
  readDocumentText(id: string): Promise<{ text: string; blankPages: number[] }>;
}
