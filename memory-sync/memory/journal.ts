import { join } from "node:path";
import { z } from "zod";
import { isPresent, readIfPresent, writeAtomically } from "../files.ts";
import type { Home } from "../home.ts";
import { internalPath } from "./internal.ts";

/** A file's bytes, or null where there is no file. */
export type Content = Buffer | null;

/** What a change does to one file. */
export interface FileChange {
  path: string;
  before: Content;
  after: Content;
}

const JOURNAL = "journal.json";

const content = z
  .codec(z.string(), z.instanceof(Buffer), {
    decode: (text) => Buffer.from(text, "base64"),
    encode: (bytes) => bytes.toString("base64"),
  })
  .nullable();

const journalSchema = z.object({
  steps: z.array(z.object({ path: z.string(), before: content, after: content, draft: z.uuid() })),
  movesHistory: z.boolean(),
});

/**
 * A change that is being written. Each step's `draft` is a file beside the journal with the new content, until the step
 * moves it into place.
 */
export interface Journal {
  steps: Step[];
  /** Whether the history's next commit is this change's. */
  movesHistory: boolean;
}

export type Step = FileChange & { draft: string };

/** A path in the folder of the change that is being written. Between changes, that folder does not exist. */
export function pendingPath(home: Home, name = ""): string {
  return join(internalPath(home, ".pending"), name);
}

export function writeJournal(home: Home, journal: Journal): void {
  writeAtomically(pendingPath(home, JOURNAL), JSON.stringify(journalSchema.encode(journal)));
}

/**
 * The change that is being written, or that a crash cut short. We write a journal atomically, so one that does not
 * parse is ignored.
 */
export function readJournal(home: Home): Journal | null {
  try {
    const text = readIfPresent(pendingPath(home, JOURNAL));
    return text === null ? null : journalSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** Whether a step is still to be taken, on a file that nobody has edited since. */
export function isOutstanding(home: Home, step: Step, current: Content): boolean {
  return isPresent(pendingPath(home, step.draft)) && isSame(step.before, current);
}

export function isSame(one: Content, other: Content): boolean {
  return one && other ? one.equals(other) : one === other;
}
