import { userError } from "../../../shared/base/errors/user-error.ts";
import type { Home } from "../../home.ts";
import { withMemoryLock } from "../lock.ts";
import { git } from "./git.ts";
import { readHead } from "./head.ts";
import { trailersIn } from "./message.ts";
import { storedPath } from "./work-tree.ts";

/** One commit of the history. */
export interface LogEntry {
  commit: string;
  tree: string;
  /** Whether it is the history's first commit, which cannot be reverted. */
  isFirst: boolean;
  /** ISO 8601, with the offset of the machine that made it. */
  date: string;
  /** The same instant in git's form. */
  time: string;
  message: string;
  /** The ids of each changed file's contents; null where there was no file. */
  files: { path: string; before: string | null; after: string | null }[];
}

/** The changes, newest first: all of them, or those of one file or folder. */
export async function listChanges(home: Home, file?: string) {
  const wanted = file && storedPath(home, file);
  const entries = (await readLog(home)).map(describeEntry);
  return wanted ? entries.filter(({ files }) => files.some((path) => isWithin(path, wanted))) : entries;
}

/** Every value of a trailer, newest first, such as `accept p-1` for `Proposal`. Empty if there is no history. */
export async function readTrailers(home: Home, name: string): Promise<string[]> {
  return (await readLog(home, { withFiles: false })).flatMap(({ message }) => trailersIn(message, name));
}

/** Every commit, newest first. */
export function readLog(home: Home, { withFiles = true } = {}): Promise<LogEntry[]> {
  return withMemoryLock(home, async () => {
    const head = readHead(home);
    if (!head) return [];
    const files = withFiles ? ["--raw", "--root", "--no-abbrev", "--no-renames"] : [];
    const format = ["-z", "--date=raw", "--format=%H%n%T%n%P%n%cI%n%cd%n%B"];
    return parseLog((await git(home, ["log", "--first-parent", ...format, ...files, head, "--"])).toString());
  });
}

/** The commit whose id starts with some text. */
export function findChange(log: LogEntry[], id: string): LogEntry {
  const [entry, other] = id.length < 4 ? [] : log.filter(({ commit }) => commit.startsWith(id.toLowerCase()));
  if (entry && !other) return entry;
  throw userError("unknown_change.id", { id, isShared: Boolean(other) });
}

/** A commit as the user is shown it. */
export function describeEntry({ commit, date, message, files }: LogEntry) {
  const [firstLine = ""] = message.split("\n");
  return {
    id: shortId(commit),
    date,
    subject: firstLine.replace(/^coach: /, ""),
    source: trailersIn(message, "Source")[0] ?? null,
    reason: trailersIn(message, "Reason")[0] ?? null,
    files: files.map(({ path }) => path),
  };
}

export function shortId(commit: string): string {
  return commit.slice(0, 10);
}

/** Whether a path is a given file, or lies in a given folder. */
export function isWithin(path: string, place: string): boolean {
  return `${path}/`.startsWith(`${place}/`);
}

// Fields end with NUL: a commit, then for each of its files a line of ids that starts with a colon, and the path.
function parseLog(output: string): LogEntry[] {
  const entries: LogEntry[] = [];
  const fields = output.split("\0").values();
  const idOf = (id = "") => (/^0*$/.test(id) ? null : id);
  for (const field of fields) {
    if (/^\n?:/.test(field)) {
      const [, , before, after] = field.split(" ");
      entries.at(-1)?.files.push({ path: fields.next().value ?? "", before: idOf(before), after: idOf(after) });
    } else if (field !== "") {
      const [commit = "", tree = "", parents, date = "", time = "", ...lines] = field.split("\n");
      entries.push({ commit, tree, isFirst: parents === "", date, time, message: lines.join("\n"), files: [] });
    }
  }
  return entries;
}
