import type { Message } from "../../base/messages/message.ts";
import { message } from "../../base/messages/message.ts";

/** A fault in a memory file, and where it is. */
export interface MemoryProblem {
  file: string;
  line: number | null;
  /** Such as `annotations[holiday].match.date_from`; empty for the file as a whole. */
  path: string;
  /** A stable word for programs, such as `schema` or `unknown_category`. */
  code: string;
  /** One or more whole sentences. */
  message: Message;
}

/** A problem as one line, its place first. */
export function describeProblem({ file, line, path, message: fault }: MemoryProblem): Message {
  return message("memory.problem", { file, line: line ?? 0, hasPath: path !== "", path, fault });
}

/** One problem for each file that has any. */
export function firstOfEachFile(problems: readonly MemoryProblem[]): MemoryProblem[] {
  return problems.filter(({ file }, index) => file !== problems[index - 1]?.file);
}
