import type { Message } from "../../../../base/messages/message.ts";
import { message } from "../../../../base/messages/message.ts";
import { ITEM_FOLDERS, isEditable, MARKDOWN_FILES, QUESTIONS_VIEW, YAML_FILES } from "../../../../home/memory/files.ts";
import { nearestName } from "../../../../home/memory/schema-fields.ts";
import { aboutFile, type Check } from "../finding.ts";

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
