import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import type { MemoryChange } from "../../home/memory/change.ts";
import type { Memory } from "../../home/memory/memory.ts";
import { describeProblem } from "../../home/memory/problems.ts";
import { DOCUMENT_KINDS, type StoredDocument } from "../../home/memory/schemas/documents.ts";
import { formatOf } from "./format.ts";

export function hashOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes));
}

/** The record of a new document. All of it comes from the content, so nothing of the file's own name is kept. */
export function describeDocument(bytes: Uint8Array, typed: string, today: IsoDate, about?: string): StoredDocument {
  const kind = DOCUMENT_KINDS.find((known) => known === typed);
  if (!kind) throw userError("bad_arguments.document_kind", { typed, kinds: DOCUMENT_KINDS.join(", ") });
  const hash = hashOf(bytes);
  const { extension, mime } = formatOf(bytes);
  return {
    id: `doc-${hash.slice(0, 10)}`,
    sha256: hash,
    filename: `${kind}-document-${hash.slice(0, 10)}.${extension}`,
    stored_as: `documents/${hash.slice(0, 32)}.${extension}`,
    kind,
    mime,
    size: bytes.length,
    added: today,
    ...(about === undefined ? {} : { for: about }),
  };
}

/** The edits that list a new document, in `documents.yaml` and in the liability or contract that it is about. */
export function editsToList(memory: Memory, document: StoredDocument): MemoryChange["edits"] {
  const twin = documentsOf(memory).find(({ sha256: hash }) => hash === document.sha256);
  if (twin) throw userError("duplicate_document.stored", { id: twin.id });
  const withFiles = [...memory.liabilities, ...memory.contracts];
  const ids = [...withFiles, ...memory.assets].map(({ id }) => id);
  if (document.for != null && !ids.includes(document.for)) {
    throw userError("unknown_item.document_subject", { id: document.for, known: ids.join(", ") || "-" });
  }
  const append = (file: string, value: unknown) => ({
    file,
    ops: [{ op: "append" as const, path: "documents", value }],
  });
  const owners = withFiles.filter(
    ({ id, documents }) => id === document.for && !documents?.includes(document.stored_as),
  );
  return [append("documents.yaml", document), ...owners.map(({ file }) => append(file, document.stored_as))];
}

/** The edits that take a document off every list that names it. */
export function editsToUnlist(memory: Memory, { id, stored_as }: StoredDocument): MemoryChange["edits"] {
  const remove = (file: string, item: string | number) => ({
    file,
    ops: [{ op: "remove" as const, path: `documents[${item}]` }],
  });
  const owners = [...memory.liabilities, ...memory.contracts].flatMap(({ file, documents }) =>
    documents?.includes(stored_as) ? remove(file, documents.indexOf(stored_as)) : [],
  );
  return [remove("documents.yaml", id), ...owners];
}

/** The stored documents. A broken `documents.yaml` is an error, where an empty list would mislead. */
export function documentsOf(memory: Memory): StoredDocument[] {
  const problem = memory.problems.find(({ file }) => file === "documents.yaml");
  if (problem) throw userError("broken_file.memory", { problem: describeProblem(problem) });
  return memory.documents;
}

export function findDocument(memory: Memory, id: string): StoredDocument {
  const document = documentsOf(memory).find((candidate) => candidate.id === id);
  if (document) return document;
  throw userError("unknown_document.id", { id });
}
