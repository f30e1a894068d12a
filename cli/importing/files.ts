import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { errorCode } from "../../memory-sync/files.ts";
import { compareText } from "../../shared/base/collections/group.ts";
import { messageOf, userError } from "../../shared/base/errors/user-error.ts";
import { fileError } from "../../shared/ledger/statements/file-error.ts";
import { checkFileSize } from "../../shared/ledger/statements/limits.ts";

/** A file to import, and whether it was only found in a folder. */
export interface Input {
  path: string;
  inFolder: boolean;
}

const CAUSES: Record<string, string> = { ENOENT: "missing", ENOTDIR: "missing", EACCES: "forbidden" };

/** The files at some paths. A folder gives its own files in order of name, without hidden ones or subfolders. */
export function inputsAt(paths: readonly string[]): Input[] {
  return paths.flatMap((path): Input[] => {
    if (!explained(path, () => statSync(path)).isDirectory()) return [{ path, inFolder: false }];
    const files = explained(path, () => readdirSync(path))
      .filter((name) => !name.startsWith("."))
      .sort(compareText)
      .map((name) => join(path, name))
      .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
    if (files.length === 0) throw userError("empty_folder.statements", { path });
    return files.map((file) => ({ path: file, inFolder: true }));
  });
}

/** A file's bytes. One past the size limit is refused before any of it is read. */
export function readInput(path: string): Uint8Array {
  const stats = explained(path, () => statSync(path));
  // A pipe or a device has no size to check, and may never end.
  if (!stats.isFile()) throw fileError(path, null, "bad_file.not_regular");
  checkFileSize(basename(path), stats.size);
  return explained(path, () => readFileSync(path));
}

function explained<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const cause = CAUSES[errorCode(error) ?? ""] ?? "";
    throw fileError(path, null, "unreadable_file.statement", { cause, detail: messageOf(error) });
  }
}
