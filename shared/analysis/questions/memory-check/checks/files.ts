import { type Message, message } from "../../../../base/messages/message.ts";
import {
  ITEM_FOLDERS,
  isEditable,
  MARKDOWN_FILES,
  QUESTIONS_VIEW,
  schemaOf,
  YAML_FILES,
} from "../../../../home/memory/files.ts";
import type { Memory } from "../../../../home/memory/memory.ts";
import { didYouMean, nearestName, unknownFields } from "../../../../home/memory/schema-fields.ts";
import { readYamlFile } from "../../../../home/memory/yaml-file.ts";
import { aboutFile, type Check, type Finding, findingsIn } from "../finding.ts";

const FOLDERS = Object.keys(ITEM_FOLDERS).map((folder) => `${folder}/`);
const NAMES = [...Object.keys(YAML_FILES), ...MARKDOWN_FILES, QUESTIONS_VIEW, ...FOLDERS, "documents/"];

/** Links that leave the folder, and files that were meant to be read but are not. */
export const checkFolder: Check = ({ memory, folder }) => {
  const isReported = (path: string) => memory.problems.some(({ file }) => file === path || file === `${path}/`);
  const links = folder.badLinks
    .filter((path) => !isReported(path))
    .map((path) => aboutFile("error", path, message("bad_link.finding")));
  const strays = folder.paths
    .filter((path) => !NAMES.includes(path) && !isEditable(path) && !folder.badLinks.includes(path))
    .flatMap((path) => {
      const advice = adviceOn(path);
      return advice ? aboutFile("warning", path, advice) : [];
    });
  return [...links, ...strays];
};

function adviceOn(path: string): Message | null {
  // Templates and editors' backups are left unread on purpose.
  if (/(^|\/)_|(~|\.bak|\.orig)$/.test(path)) return null;
  if (FOLDERS.some((folder) => path.startsWith(folder))) return message("stray_file.in_folder");
  if (/\/./.test(path)) return null;
  const stem = nearestName(stemOf(path), NAMES.map(stemOf));
  const meant = NAMES.filter((name) => stemOf(name) === stem);
  return meant.length > 0 ? message("stray_file.misspelt", { meant }) : null;
}

function stemOf(path: string): string {
  return path.split(/[./]/)[0] ?? "";
}

/** Files that cannot be read or do not fit their schema, and fields that nothing reads. */
export const checkSchemas: Check = ({ memory }) => [
  ...memory.problems.map((problem): Finding => ({ level: "error", ...problem })),
  ...Object.keys(memory.files).flatMap((file) => unreadFields(memory, file)),
];

function unreadFields(memory: Memory, file: string): Finding[] {
  const schema = schemaOf(file);
  if (!schema) return [];
  return unknownFields(schema, readYamlFile(memory.files, file, schema).value).map(({ path, suggestion }) =>
    findingsIn(memory, file).note(path, "unknown_field.finding", { guess: didYouMean(suggestion) }),
  );
}
