/** A fault in a memory file, and where it is. */
export interface MemoryProblem {
  file: string;
  line: number | null;
  /** Such as `annotations[holiday].match.date_from`; empty for the file as a whole. */
  path: string;
  /** A stable word for programs, such as `schema` or `unknown_category`. */
  code: string;
  message: string;
}

/** A problem as one line, its place first. */
export function describeProblem({ file, line, path, message }: MemoryProblem): string {
  const place = [file, line === null ? "" : `line ${line}`, path].filter(Boolean).join(", ");
  return `${place}: ${message}${/[.?]$/.test(message) ? "" : "."}`;
}

/** One problem for each file that has any. */
export function firstOfEachFile(problems: readonly MemoryProblem[]): MemoryProblem[] {
  return problems.filter(({ file }, index) => file !== problems[index - 1]?.file);
}
