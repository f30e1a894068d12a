import { randomUUID } from "node:crypto";
import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

type Content = string | Uint8Array | Iterable<string>;

/** The system's code for a failure, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** What `attempt` gives, or null if it throws. For a failure whose cause makes no difference to the caller. */
export function orNull<Result>(attempt: () => Result): Result | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

/** Whether anything is at a path. Unlike `existsSync`, this is true of a link that leads nowhere. */
export function isPresent(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** A file's text, or null if there is no such file. */
export function readIfPresent(path: string): string | null {
  return bytesIfPresent(path)?.toString() ?? null;
}

/** A file's bytes, or null if there is no such file. */
export function bytesIfPresent(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return null;
    throw error;
  }
}

/** Replaces a file so that a crash leaves the old content or the new. By default only its owner can read it. */
export function writeAtomically(path: string, content: Content, mode = 0o600): void {
  const draft = join(dirname(path), `.${basename(path)}.${randomUUID()}.tmp`);
  try {
    createFile(draft, content, mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  flushFolder(dirname(path));
}

/** Writes a file that does not exist yet, through to the disk. */
export function createFile(path: string, content: Content, mode = 0o600): void {
  const chunks = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  const descriptor = openSync(path, "wx", mode);
  try {
    // The umask has narrowed the mode of a file that others are meant to read.
    if (mode & 0o077) fchmodSync(descriptor, mode & 0o777);
    for (const chunk of chunks) writeFileSync(descriptor, chunk);
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Makes a folder's new, renamed and deleted names survive a power cut. */
export function flushFolder(path: string): void {
  // Windows cannot open a folder, and needs no such flush.
  if (process.platform === "win32") return;
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
