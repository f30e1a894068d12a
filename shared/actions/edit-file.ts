import type { Operation } from "../home/memory/change.ts";
import type { ActionContext } from "./define-action.ts";

/** Changes one file of the memory. The comments on what is removed go with it, and stay in the history. */
export async function editFile({ services, actor }: ActionContext, file: string, ops: Operation[]): Promise<void> {
  if (ops.length === 0) return;
  await services.sidecar.changeMemory({ edits: [{ file, ops }], source: actor, dropComments: true });
}
