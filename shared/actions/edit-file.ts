import type { Operation } from "../home/memory/change.ts";
import { parseMemory } from "../home/memory/memory.ts";
import { describeProblem } from "../home/memory/problems.ts";
import type { ActionContext } from "./define-action.ts";

export type FileEdit = Awaited<ReturnType<typeof editFile>>;

/** Changes one file of the memory. It says which fields changed, and which problems the file still has. */
export async function editFile({ services, actor, editing }: ActionContext, file: string, ops: Operation[]) {
  if (ops.length === 0) return { file, changed: false, fields: [], problems: [] };
  const change = { edits: [{ file, ops }], source: actor, dropComments: true, ...editing };
  const { writes, fields } = await services.sidecar.changeMemory(change);
  const left = parseMemory((await services.sidecar.readHome()).memory).problems.filter((each) => each.file === file);
  return { file, changed: file in writes, fields, problems: left.map(describeProblem) };
}
