import { createHash } from "node:crypto";
import { message } from "../../../shared/base/messages/message.ts";
import type { Home } from "../../home.ts";
import type { Content } from "../journal.ts";
import { damagedHistory, git } from "./git.ts";

/** A commit to store. */
export interface Draft {
  message: string;
  /** In git's form: seconds since 1970, then the offset from UTC. By default, now. */
  time?: string;
  /** A stored tree to start from, instead of the parent's. */
  tree?: string;
  files?: Map<string, Content>;
}

type BlobId = string | null | undefined;

const SCRATCH_BRANCH = "refs/coach/scratch";

/** Stores a chain of commits with one call of git, and gives their ids. No branch moves. */
export async function storeCommits(home: Home, parent: string | null, drafts: Draft[]): Promise<string[]> {
  const stream = drafts.flatMap(({ message, time = now(), tree, files = new Map() }, index) => [
    `commit ${SCRATCH_BRANCH}\nmark :${index + 1}\ncommitter Household Coach <coach@localhost> ${time}\n`,
    ...data(Buffer.from(message)),
    index === 0 && parent ? `from ${parent}\n` : "",
    tree ? `M 040000 ${tree} ""\n` : "",
    // Deletions go first: a folder may be taking a file's name.
    ...[...files].flatMap(([path, bytes]) => (bytes ? [] : `D ${quoted(path)}\n`)),
    ...[...files].flatMap(([path, bytes]) => (bytes ? [`M 100644 inline ${quoted(path)}\n`, ...data(bytes)] : [])),
    `\nget-mark :${index + 1}\n`,
  ]);
  // A branch that is reset to nothing is never written.
  const input = Buffer.concat([...stream, `reset ${SCRATCH_BRANCH}\n\ndone\n`].map((part) => Buffer.from(part)));
  return (await git(home, ["fast-import", "--quiet", "--done"], input)).toString().trim().split("\n");
}

/** Reads some stored contents with one call of git, and gives a look-up by id. No id stands for no file. */
export async function readBlobs(home: Home, wanted: BlobId[]): Promise<(id: BlobId) => Content> {
  const ids = [...new Set(wanted)].filter((id) => id != null);
  const output = await git(home, ["cat-file", "--batch"], ids.map((id) => `${id}\n`).join(""));
  const blobs = new Map<string, Buffer>();
  let position = 0;
  for (const id of ids) {
    const start = output.indexOf("\n", position) + 1;
    const [, type, size] = output.toString("utf8", position, start).split(" ");
    if (type !== "blob") throw damagedHistory(home, message("history.no_object", { id }));
    blobs.set(id, output.subarray(start, start + Number(size)));
    position = start + Number(size) + 1;
  }
  return (id) => blobs.get(id ?? "") ?? null;
}

/** The id that git gives to a file's content. */
export function blobId(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

function data(bytes: Buffer): (string | Buffer)[] {
  return [`data ${bytes.length}\n`, bytes, "\n"];
}

function quoted(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

function now(): string {
  const instant = new Date();
  const minutes = Math.abs(instant.getTimezoneOffset());
  const offset = String(Math.floor(minutes / 60) * 100 + (minutes % 60)).padStart(4, "0");
  return `${Math.floor(instant.getTime() / 1000)} ${instant.getTimezoneOffset() > 0 ? "-" : "+"}${offset}`;
}
