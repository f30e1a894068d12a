import { isSeq } from "yaml";
import { bottomOf, type Collection, type Entry, entriesOf, punctuationOf, topOf } from "./entries.ts";
import { backOver, isBlank, lineStart, lineStop, nextLine, onOver, type Splice, startsLine } from "./lines.ts";

/** The splices that take an entry out, with the comments that describe it. `owner` holds the collection. */
export function removeEntry(text: string, parent: Collection, index: number, owner: Entry | undefined): Splice[] {
  const entries = entriesOf(text, parent);
  const [previous, entry, next] = [entries[index - 1], entries[index] as Entry, entries[index + 1]];
  if (parent.flow) return removeInBrackets(text, parent, previous, entry, next);

  const empty = isSeq(parent) ? "[]" : "{}";
  if (!startsLine(text, entry.start)) {
    // It shares its line with the dash of the item that it opens.
    const stop = lineStop(text, entry.end);
    if (!next) return [[entry.start, stop, empty]];
    return isBlank(text.slice(stop, next.start)) ? [[entry.start, next.start, ""]] : [[entry.start - 1, stop, ""]];
  }

  // The comments at the top of a file are about the file.
  const top = owner || previous ? topOf(text, entry) : lineStart(text, entry.start);
  const bottom = bottomOf(text, entry);
  const [above, below] = [backOver(text, top, isBlank), onOver(text, bottom, isBlank)];
  if (!previous && next) return [[top, below, ""]];
  const lines: Splice = [next && below === bottom ? top : above, bottom, ""];
  return previous || !owner ? [lines] : [[owner.lead, owner.lead, ` ${empty}`], lines];
}

function removeInBrackets(
  text: string,
  parent: Collection,
  previous: Entry | undefined,
  entry: Entry,
  next: Entry | undefined,
): Splice[] {
  const [opening, closing] = [parent.range[0], parent.range[1] - 1];
  const comma = punctuationOf(parent, "comma").find((offset) => offset >= entry.end);
  const end = comma === undefined ? entry.end : comma + 1;
  const following = next?.start ?? closing;
  if (startsLine(text, entry.start) && following >= nextLine(text, end)) {
    return [[topOf(text, entry), nextLine(text, end), ""]];
  }
  if (next) return [[entry.start, isBlank(text.slice(end, following)) ? following : end, ""]];
  const before = previous?.end ?? opening + 1;
  if (text.slice(before, entry.start).includes("#")) return [[entry.start, end, ""]];
  if (previous) return [[before, entry.end, ""]];
  return [[before, isBlank(text.slice(end, closing)) ? closing : end, ""]];
}
