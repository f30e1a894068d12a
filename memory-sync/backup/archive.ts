import { closeSync, fsyncSync, mkdirSync, openSync, readSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { z } from "zod";

// Inside the encryption, each entry is a line of JSON, followed by a file's bytes.

const CHUNK = 256 * 1024;

// A part of a path that could lead out of the folder: empty, `.` or `..`, or on Windows with a separator or a drive.
const BAD_PART = process.platform === "win32" ? /^[. ]*$|[\\:]/ : /^\.{0,2}$/;
const inMemory = z
  .string()
  .refine((path) => path.startsWith("memory/") && !path.split("/").some((part) => BAD_PART.test(part)));

const entrySchema = z.union([
  z.strictObject({ path: inMemory, link: inMemory }),
  z.strictObject({
    path: z.enum(["manifest.json", "ledger.db", "config.toml"]).or(inMemory),
    size: z.int().min(0),
    mode: z.int(),
  }),
]);

/** What goes into an archive: bytes, a file of a known size, or a link to another path of the archive. */
export type Source = { path: string } & (
  | { bytes: Buffer; mode: number }
  | { file: string; size: number; mode: number }
  | { link: string }
);

/** An archive's plain bytes, a piece at a time. */
export function* pack(sources: Iterable<Source>): Generator<Uint8Array> {
  const header = (entry: z.infer<typeof entrySchema>) => Buffer.from(`${JSON.stringify(entry)}\n`);
  for (const source of sources) {
    if ("link" in source) yield header(source);
    else if ("bytes" in source)
      yield* [header({ path: source.path, size: source.bytes.length, mode: source.mode }), source.bytes];
    else {
      yield header({ path: source.path, size: source.size, mode: source.mode });
      yield* piecesOf(source.file);
    }
  }
}

/** A link, or a file whose bytes must be read to their end before the next entry is asked for. */
export type Entry = { path: string } & ({ link: string } | { mode: number; bytes: AsyncIterable<Buffer> });

/** An archive's entries, in order. */
export async function* entriesOf(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  const input = readerOf(pieces);
  for (let line = await input.line(); line !== null; line = await input.line()) {
    const entry = entrySchema.parse(JSON.parse(line));
    yield "link" in entry ? entry : { ...entry, bytes: input.bytes(entry.size) };
  }
}

/** Writes an archive's entries into an empty folder, and nowhere else. */
export async function unpack(pieces: AsyncIterable<Uint8Array>, folder: string): Promise<void> {
  const links: [path: string, target: string][] = [];
  for await (const entry of entriesOf(pieces)) {
    const path = join(folder, entry.path);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    if ("link" in entry) {
      links.push([path, join(folder, entry.link)]);
      continue;
    }
    const descriptor = openSync(path, "wx", entry.mode & 0o666);
    try {
      for await (const piece of entry.bytes) writeFileSync(descriptor, piece);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
  // Links are made last, so that no file is ever written through one.
  for (const [path, target] of links) symlinkSync(relative(dirname(path), target) || ".", path);
}

function* piecesOf(file: string): Generator<Uint8Array> {
  const descriptor = openSync(file, "r");
  try {
    for (;;) {
      const piece = Buffer.allocUnsafe(CHUNK);
      const length = readSync(descriptor, piece);
      if (length === 0) return;
      yield piece.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

function readerOf(pieces: AsyncIterable<Uint8Array>) {
  const source = pieces[Symbol.asyncIterator]();
  let held = Buffer.alloc(0);
  const fill = async () => {
    const { done, value } = await source.next();
    if (!done) held = Buffer.concat([held, value]);
    return !done;
  };
  const take = (length: number) => {
    const taken = held.subarray(0, length);
    held = held.subarray(length);
    return taken;
  };
  return {
    async line(): Promise<string | null> {
      while (!held.includes("\n")) {
        if (held.length <= CHUNK && (await fill())) continue;
        if (held.length === 0) return null;
        throw new Error("an entry has no end");
      }
      return take(held.indexOf("\n") + 1).toString();
    },
    async *bytes(size: number): AsyncGenerator<Buffer> {
      for (let left = size; left > 0; ) {
        if (held.length === 0 && !(await fill())) throw new Error("an entry is cut short");
        const piece = take(left);
        left -= piece.length;
        yield piece;
      }
    },
  };
}
