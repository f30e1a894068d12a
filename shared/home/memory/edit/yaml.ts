import { isCollection } from "yaml";
import { userError } from "../../../base/errors/user-error.ts";
import { shorten } from "../../../base/text/words.ts";
import { isMapping, type Place, sameData, valueAt } from "../paths.ts";
import { openYaml, type YamlText } from "../yaml-text.ts";
import { bottomOf, type Collection, type Entry, entriesOf, isWritten, topOf } from "./entries.ts";
import { insertEntry } from "./insert.ts";
import { asWholeLines, type Splice, spliced } from "./lines.ts";
import { applyToData, nameOfPath, type PathOperation } from "./plain-data.ts";
import { removeEntry } from "./remove.ts";
import { blockLines, inlineText, linesAt, styleOf } from "./render.ts";
import { replaceValue } from "./replace.ts";
import { type Edit, editsBetween } from "./steps.ts";

/** A well-formed YAML text after some operations. Every byte that they do not concern stays as it is. */
export function editYaml(source: string, operations: PathOperation[], dropComments = false): string {
  return asWholeLines(source, (text) => {
    const before = openYaml(text);
    const after = operations.reduce(applyOperation, before);
    if (!dropComments) refuseLostComment(before, after);
    return after.text;
  });
}

function applyOperation(before: YamlText, operation: PathOperation): YamlText {
  const { data, place } = applyToData(before.data, operation);
  let yaml = before;
  for (const edit of editsFor(before, operation, data, place)) {
    yaml = openYaml(spliced(yaml.text, splicesFor(yaml, edit)));
    if (yaml.faults.length > 0) break;
  }
  // The last defence: the new text must say exactly what the operation makes of plain data.
  if (yaml.faults.length === 0 && sameData(yaml.data, data)) return yaml;
  throw userError("unsafe_edit.layout", { where: nameOfPath(operation.path) });
}

function editsFor({ data: before }: YamlText, { op }: PathOperation, after: unknown, place: Place): Edit[] {
  if (op === "unset" || op === "remove") return [{ kind: "remove", place }];
  if (op === "move_up") return [{ kind: op, place }];
  const nearest = writtenPart(before, place);
  const [old, value] = [before, after].map((data) => nearest.reduce(childOf, data));
  // A number is written again even if it is the same: that is how a doubtful spelling such as 0x10 is mended.
  return typeof value === "number" ? [{ kind: "replace", place, value }] : editsBetween(old, value, nearest);
}

function writtenPart(data: unknown, place: Place): Place {
  return place.reduce(childOf, data) === undefined ? writtenPart(data, place.slice(0, -1)) : place;
}

function childOf(value: unknown, part: string | number): unknown {
  return typeof part === "number" ? (value as unknown[])[part] : valueAt(value, [{ key: part }]);
}

function splicesFor(yaml: YamlText, edit: Edit): Splice[] {
  const trail = trailTo(yaml, edit.place);
  const last = trail.at(-1);
  if (edit.kind === "insert") {
    return insertEntry(styleOf(yaml), (last?.entry.node ?? yaml.root) as Collection, edit.key, edit.value);
  }
  if (edit.kind === "move_up") return last ? moveEntryUp(yaml.text, last.parent, last.index) : [];
  if (edit.kind === "remove") return last ? removeEntry(yaml.text, last.parent, last.index, trail.at(-2)?.entry) : [];
  return last ? replaceValue(styleOf(yaml), last.parent, last.entry, edit.value) : replaceRoot(yaml, edit.value);
}

function trailTo({ text, root }: YamlText, place: Place): { parent: Collection; entry: Entry; index: number }[] {
  let node = root;
  return place.map((part) => {
    const parent = node as Collection;
    const entries = entriesOf(text, parent);
    const index = typeof part === "number" ? part : entries.findIndex(({ key }) => key === part);
    const entry = entries[index] as Entry;
    node = entry.node;
    return { parent, entry, index };
  });
}

function replaceRoot(yaml: YamlText, value: unknown): Splice[] {
  if (!isMapping(value)) throw userError("bad_value.whole_file", { example: "{ id: car }" });
  const { text, root } = yaml;
  const style = styleOf(yaml);
  const lines = linesAt(0, blockLines(style, value, null));
  if (!isWritten(root)) return [[text.length, text.length, lines]];
  const isBraced = isCollection(root) && root.flow && root.items.length > 0;
  return [[root.range[0], root.range[1], isBraced ? inlineText(style, value, root) : lines.trimEnd()]];
}

function refuseLostComment(before: YamlText, after: YamlText): void {
  const lost = before.comments.find((comment, at) => after.comments[at] !== comment);
  if (lost) throw userError("lost_comment.edit", { comment: shorten(lost, 60) });
}

/** The splices that exchange an item with the one above it. Each takes the comments that describe it along. */
function moveEntryUp(text: string, parent: Collection, index: number): Splice[] {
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
