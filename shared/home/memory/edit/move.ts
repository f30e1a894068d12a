import { bottomOf, type Collection, type Entry, entriesOf, topOf } from "./entries.ts";
import type { Splice } from "./lines.ts";

/** The splices that exchange an item with the one above it. Each takes the comments that describe it along. */
export function moveEntryUp(text: string, parent: Collection, index: number): Splice[] {
  const spanOf = (entry: Entry): [number, number] =>
    parent.flow ? [entry.start, entry.end] : [topOf(text, entry), bottomOf(text, entry)];
  const entries = entriesOf(text, parent);
  const [above, below] = [spanOf(entries[index - 1] as Entry), spanOf(entries[index] as Entry)];
  const written = (span: [number, number]) => text.slice(...span).replaceAll("\r\n", "\n");
  return [
    [...above, written(below)],
    [...below, written(above)],
  ];
}
