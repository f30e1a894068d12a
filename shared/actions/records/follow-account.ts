import { userError } from "../../base/errors/user-error.ts";
import { faultHiding } from "../../home/memory/account-mentions.ts";
import { parseMemory } from "../../home/memory/memory.ts";
import { describeProblem } from "../../home/memory/problems.ts";
import type { Ports } from "../../home/ports/ports.ts";

/** Renames or merges an account by `change`, and points its goals, budgets, rules, assets and loans at the new name. */
export async function withMemoryFollowing<Result>(
  { sidecar }: Ports,
  { account, source }: { account: string; source: string },
  change: () => Promise<Result>,
): Promise<Result> {
  const fault = faultHiding(parseMemory((await sidecar.readHome()).memory), account);
  if (fault) throw userError("unreadable_file.names_account", { problem: describeProblem(fault), account });
  const result = await change();
  await sidecar.followRenames(source);
  return result;
}
