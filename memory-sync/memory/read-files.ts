import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { UserError, userError } from "../../shared/base/errors/user-error.ts";
import type { Message } from "../../shared/base/messages/message.ts";
import { message } from "../../shared/base/messages/message.ts";
import {
  ITEM_FOLDERS,
  isEditable,
  MARKDOWN_FILES,
  type MemoryFiles,
  QUESTIONS_VIEW,
  schemaOf,
  YAML_FILES,
} from "../../shared/home/memory/files.ts";
import { errorCode, isPresent } from "../files.ts";
import type { Home } from "../home.ts";
import { isOutstanding, readJournal } from "./journal.ts";

/** A larger file is neither read nor versioned. */
export const SIZE_LIMIT = 5 * 1024 * 1024;

// The byte order mark stays in the text, so that a file is written back as it was.
const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The memory's files as they are now, so that a hand edit counts from the next request. */
export function readMemoryFiles(home: Home): MemoryFiles {
  // Readers take no lock, so a write may land during a reading. We read until two readings agree.
  let files = readWholeChanges(home);
  for (;;) {
    const again = readWholeChanges(home);
    if (isDeepStrictEqual(files, again)) return files;
    files = again;
  }
}

// A change counts from the moment that its journal exists, however few of its files are in place.
function readWholeChanges(home: Home): MemoryFiles {
  const files = readFolder(home);
  for (const step of readJournal(home)?.steps ?? []) {
    if (!isEditable(step.path) && step.path !== QUESTIONS_VIEW) continue;
    const file = files[step.path];
    if (file && "unreadable" in file) continue;
    if (!isOutstanding(home, step, file ? Buffer.from(file.text) : null)) continue;
    if (step.after === null) delete files[step.path];
    else files[step.path] = { text: step.after.toString() };
  }
  return files;
}

function readFolder(home: Home): MemoryFiles {
  const files: MemoryFiles = {};
  const attempt = (path: string, read: (real: string) => void) => {
    try {
      if (isPresent(join(home.memory, path))) read(resolveInside(home, path));
    } catch (error) {
      files[path] = { unreadable: reasonFor(error) };
    }
  };
  const readFile = (path: string) =>
    attempt(path, (real) => {
      const stats = statSync(real);
      if (!stats.isFile() || stats.size > SIZE_LIMIT) throw userError("unreadable.not_plain");
      files[path] = { text: decoder.decode(readFileSync(real)) };
    });

  for (const path of [...Object.keys(YAML_FILES), ...MARKDOWN_FILES, QUESTIONS_VIEW]) readFile(path);
  for (const folder of Object.keys(ITEM_FOLDERS)) {
    attempt(`${folder}/`, (real) => {
      for (const name of readdirSync(real).sort()) if (schemaOf(`${folder}/${name}`)) readFile(`${folder}/${name}`);
    });
  }
  return files;
}

/** The real place of a path of the memory, which need not exist yet. Links are followed only if they stay inside. */
export function resolveInside(home: Home, path: string): string {
  const root = realpathSync(home.memory);
  const wanted = join(root, path);
  let known = wanted;
  while (!isPresent(known)) known = dirname(known);
  const real = join(realpathSync(known), relative(known, wanted));
  // The dot folders hold the history and the proposals, which no link may reach either.
  if (real.startsWith(root + sep) && !real.startsWith(`${root + sep}.`)) return real;
  throw userError("outside_memory.path", { path });
}

function reasonFor(error: unknown): Message {
  if (error instanceof UserError) return error.said;
  return message("memory.cannot_open", { cause: String(errorCode(error)) });
}
