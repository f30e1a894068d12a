import type { CategoryId } from "../../../base/categories/tree.ts";
import type { IsoDate } from "../../../base/dates/dates.ts";
import type { Code, Message, Values } from "../../../base/messages/message.ts";
import { message } from "../../../base/messages/message.ts";
import type { Config } from "../../../home/config/config.ts";
import type { Memory } from "../../../home/memory/memory.ts";
import type { MemoryProblem } from "../../../home/memory/problems.ts";
import { lineOfPath } from "../../../home/memory/yaml-file.ts";
import type { Folder } from "../../../home/ports/memory-keeper.ts";
import type { HouseholdView } from "../../../view/household/view.ts";

export const LEVELS = ["error", "warning", "note"] as const;
type Level = (typeof LEVELS)[number];

/** Something to put right in the memory. Only an error means that a file is not used as written. */
export interface Finding extends MemoryProblem {
  level: Level;
}

/** What the checks of the memory are given. */
export interface Subject {
  memory: Memory;
  folder: Folder;
  today: IsoDate;
  config: Config;
  categories: ReadonlySet<CategoryId>;
  /** Null when the database is left closed. */
  view: HouseholdView | null;
}

export type Check = (subject: Subject) => Finding[];

/** Makes findings in one YAML file, each on the line of its path. A finding's code is its message's, up to the dot. */
export function findingsIn({ files }: Memory, file: string) {
  const at =
    (level: Level) =>
    <Each extends Code>(path: string, code: Each, ...values: Values<Each>): Finding => ({
      ...aboutFile(level, file, message(code, ...values)),
      line: lineOfPath(files, file, path),
      path,
    });
  return { error: at("error"), warning: at("warning"), note: at("note") };
}

/** A finding about a file as a whole. */
export function aboutFile(level: Level, file: string, said: Message): Finding {
  return { level, file, line: null, path: "", code: said.code.replace(/\..*/, ""), message: said };
}

/** Whether a file, or any file of a folder, could not be read, so that what it defines is unknown. */
export function isBroken({ problems }: Memory, fileOrFolder: string): boolean {
  return problems.some(({ file }) => file.startsWith(fileOrFolder));
}
