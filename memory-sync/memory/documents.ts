import { chmodSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { messageOf, UserError, userError } from "../../shared/base/errors/user-error.ts";
import { type Message, message } from "../../shared/base/messages/message.ts";
import {
  describeDocument,
  editsToList,
  editsToUnlist,
  findDocument,
  hashOf,
} from "../../shared/coach/documents/catalogue.ts";
import { formatOf } from "../../shared/coach/documents/format.ts";
import { textOf } from "../../shared/home/memory/files.ts";
import { parseMemory } from "../../shared/home/memory/memory.ts";
import { planChange } from "../../shared/home/memory/plan-change.ts";
import type { StoredDocument } from "../../shared/home/memory/schemas/documents.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import { decodeText } from "../../shared/ledger/statements/decode.ts";
import { errorCode, writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";
import type { LocalPorts } from "../local-ports.ts";
import { knownCategories } from "./change.ts";
import { readMemoryFiles, resolveInside } from "./read-files.ts";
import { writeMemory } from "./store.ts";

const LARGEST_MB = 25;

// A scanner may stamp a page with its number or its own name, which is no text layer.
const FEWEST_LETTERS = 25;

interface About {
  kind: string;
  for?: string;
  source: string;
}

/** Copies a file's bytes into the memory and lists it, or does neither. */
export async function storeDocument(ports: LocalPorts, bytes: Uint8Array, options: About): Promise<StoredDocument> {
  const { home } = ports;
  checkSize(message("document.this_file"), bytes.length);
  const document = describeDocument(bytes, options.kind, (await loadSettings(ports)).today, options.for);
  const categories = await knownCategories(ports);
  let copy: string | undefined;
  try {
    await writeMemory(home, (files) => {
      const { source } = options;
      const edits = editsToList(parseMemory(files), document);
      const { writes, subject } = planChange(files, { edits, source }, categories);
      // The copy goes first: a crash then leaves a file that the next try replaces, never an entry without its file.
      copy = storeCopy(home, document, bytes);
      return { writes, subject, source };
    });
  } catch (error) {
    if (copy) await removeUnlisted(home, document, copy);
    throw error;
  }
  return document;
}

/** Takes a document off its lists, then deletes its copy. The history does not hold copies, so this is for good. */
export async function removeDocument(ports: LocalPorts, id: string, source: string): Promise<void> {
  const { home } = ports;
  const [document, categories] = [storedDocument(home, id), await knownCategories(ports)];
  await writeMemory(home, (files) => {
    const edits = editsToUnlist(parseMemory(files), document);
    const { writes, subject } = planChange(files, { edits, source, dropComments: true }, categories);
    return { writes, subject, source };
  });
  await removeUnlisted(home, document, resolveInside(home, document.stored_as));
}

/** The listed document with an id. */
export function storedDocument(home: Home, id: string): StoredDocument {
  return findDocument(parseMemory(readMemoryFiles(home)), id);
}

/** A stored document's content, if it is still what was stored. */
export function documentBytes(home: Home, document: StoredDocument): Uint8Array {
  const bytes = readDocumentFile(resolveInside(home, document.stored_as));
  if (hashOf(bytes) !== document.sha256) throw userError("bad_file.document_changed", { file: document.stored_as });
  return bytes;
}

/** A stored document's text, read on this machine, and the numbers of the pages that have none. */
export async function readDocumentText(
  home: Home,
  document: StoredDocument,
): Promise<{ text: string; blankPages: number[] }> {
  const bytes = documentBytes(home, document);
  const { extension } = formatOf(bytes);
  if (extension === "txt") return { text: decodeText(bytes), blankPages: [] };
  if (extension !== "pdf") throw userError("no_text.format");

  // The PDF reader is slow to load, and every command loads this file.
  const { pdfPages } = await import("./pdf-text.ts");
  const pages = await pdfPages(bytes);
  const blankPages = pages.flatMap((page, index) =>
    page.replace(/\P{L}/gu, "").length < FEWEST_LETTERS ? index + 1 : [],
  );
  if (blankPages.length < pages.length) return { text: pages.join("\n\n"), blankPages };
  throw userError("no_text.scan");
}

/** The bytes of a file to store as a document. It refuses one that is empty, too large or not a plain file. */
export function readDocumentFile(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw userError("bad_file.document_not_file", { path });
    checkSize(path, stats.size);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw userError("unreadable_file.document", { path, code: String(errorCode(error)), cause: messageOf(error) });
  }
}

function checkSize(name: Message | string, size: number): void {
  if (size === 0) throw userError("bad_file.document_empty", { name });
  if (size > LARGEST_MB * 2 ** 20) throw userError("bad_file.document_large", { name, most: LARGEST_MB });
}

function storeCopy(home: Home, document: StoredDocument, bytes: Uint8Array): string {
  const path = resolveInside(home, document.stored_as);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  chmodSync(dirname(path), 0o700);
  writeAtomically(path, bytes);
  return path;
}

// Deletes a document's copy unless `documents.yaml` lists it. It takes the lock, because another process may have added
// the same file meanwhile.
function removeUnlisted(home: Home, document: StoredDocument, copy: string): Promise<void> {
  return writeMemory(home, (files) => {
    if (!textOf(files, "documents.yaml").includes(document.sha256)) rmSync(copy, { force: true });
    return null;
  });
}
