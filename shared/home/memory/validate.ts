import { UserError } from "../../base/errors/user-error.ts";
import { message, sentences } from "../../base/messages/message.ts";
import type { Writes } from "./change.ts";
import { type MemoryFiles, textOf } from "./files.ts";
import { type Memory, parseMemory } from "./memory.ts";
import { sameData, stepsIn, valueAt } from "./paths.ts";
import { describeProblem, type MemoryProblem } from "./problems.ts";
import { brokenReferences } from "./references.ts";
import { openYaml } from "./yaml-text.ts";

/** A change was refused because of what it would leave behind. */
export class InvalidChange extends UserError {
  readonly problems: MemoryProblem[];

  constructor(
    problems: MemoryProblem[],
    code: "invalid_change.memory" | "invalid_change.reference" = "invalid_change.memory",
  ) {
    super(message(code, { problems: sentences(...problems.slice(0, 3).map(describeProblem)) }));
    this.problems = problems;
  }
}

/** The files as they would be after some writes. */
export function withWrites(files: MemoryFiles, writes: Writes): MemoryFiles {
  const after = { ...files };
  for (const [path, text] of Object.entries(writes)) {
    if (text === null) delete after[path];
    else after[path] = { text };
  }
  return after;
}

/**
 * Refuses writes that would break anything, or leave a written file invalid without mending any of it. Old faults
 * elsewhere stop nothing, and a file with several can be mended one at a time.
 */
export function validateWrites(files: MemoryFiles, writes: Writes, categories: ReadonlySet<string>): void {
  const [before, after] = [parseMemory(files), parseMemory(withWrites(files, writes))];
  const keyOf = (problem: MemoryProblem) => `${problem.file} ${problem.path} ${problem.message}`;
  const old = new Set([...before.problems, ...brokenReferences(before, categories)].map(keyOf));
  const isNew = (problem: MemoryProblem) => !old.has(keyOf(problem));
  const faultsIn = ({ problems }: Memory, file: string) => problems.filter((problem) => problem.file === file).length;
  const isUnmended = ({ file }: MemoryProblem) => file in writes && faultsIn(after, file) >= faultsIn(before, file);

  const invalid = after.problems.filter((problem) => isNew(problem) || isUnmended(problem));
  if (invalid.length > 0) throw new InvalidChange(invalid);
  // Mending a broken file may reveal bad references that were there before. Those are left to `coach memory check`.
  const broken = brokenReferences(after, categories).filter(
    (problem) => isNew(problem) && (faultsIn(before, problem.file) === 0 || isRewritten(files, writes, problem)),
  );
  if (broken.length > 0) throw new InvalidChange(broken, "invalid_change.reference");
}

function isRewritten(files: MemoryFiles, writes: Writes, { file, path }: MemoryProblem): boolean {
  const valueIn = (state: MemoryFiles) => valueAt(openYaml(textOf(state, file)).data, stepsIn(path));
  return !sameData(valueIn(files), valueIn(withWrites(files, writes)));
}
