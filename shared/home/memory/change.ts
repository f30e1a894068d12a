/** One edit of a memory file. Paths are written like `assets[savings].balance`; values are plain JSON. */
export type Operation =
  /** Sets a field, adding it and the mappings above it if they are missing. */
  | { op: "set"; path: string; value: unknown }
  /** Takes a field out of its mapping. */
  | { op: "unset"; path: string }
  /** Adds an item to a list, starting the list and the file if they are missing. */
  | { op: "append"; path: string; value: unknown }
  /** Takes an item out of its list. */
  | { op: "remove"; path: string }
  /** Puts an item before the one above it, each with its comments. */
  | { op: "move_up"; path: string }
  /** Makes a file that does not exist: from data for YAML, from text for Markdown. */
  | { op: "create"; value: unknown }
  /** Adds a paragraph at the end of a Markdown file. */
  | { op: "append_text"; value: string }
  /** Replaces a passage that occurs exactly once in a Markdown file. */
  | { op: "replace_text"; old: string; value: string };

/** Who changes the memory and why, for the history. */
export interface Attribution {
  /** Such as `cli`, `browser` or `coach-llm`. */
  source: string;
  reason?: string;
}

/** Edits that are made together or not at all. */
export interface MemoryChange extends Attribution {
  edits: { file: string; ops: Operation[] }[];
  /** Lets the change remove comments along with what they describe. */
  dropComments?: boolean;
  /** Lets the change add a field that the file's schema does not know. */
  newFields?: boolean;
}

/** New contents by path. Null deletes the file. */
export type Writes = Record<string, string | null>;
