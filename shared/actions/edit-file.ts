import type { Operation } from "../home/memory/change.ts";
import type { ActionContext } from "./define-action.ts";

/** Changes one file of the memory, and says which of its fields changed. */
export async function editFile({ services, actor, editing }: ActionContext, file: string, ops: Operation[]) {
  if (ops.length === 0) return { file, changed: false, fields: [] };
  const change = { edits: [{ file, ops }], source: actor, dropComments: true, ...editing };
  const { writes, fields } = await services.sidecar.changeMemory(change);
  return { file, changed: file in writes, fields };
}
