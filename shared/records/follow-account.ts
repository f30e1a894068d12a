import { accountMentions } from "../memory/account-mentions.ts";
import type { MemoryChange } from "../memory/change.ts";
import { parseMemory } from "../memory/memory.ts";
import type { Ports } from "../ports/ports.ts";
import { fold, oneLine } from "../text/words.ts";

/** Points the goals, budgets, rules, assets and loans of an account that was renamed or merged at its new name. */
export async function followAccount({ sidecar }: Ports, from: string, to: string, source: string): Promise<void> {
  const memory = parseMemory((await sidecar.readHome()).memory);
  const isOld = (name?: string | null) => name != null && name !== to && fold(oneLine(name)) === fold(oneLine(from));
  const edits: MemoryChange["edits"] = accountMentions(memory)
    .filter(([, , name]) => isOld(name))
    .map(([file, path]) => ({ file, ops: [{ op: "set", path, value: to }] }));
  if (edits.length > 0) await sidecar.changeMemory({ source, edits, reason: `${from} is now ${to}` });
}
