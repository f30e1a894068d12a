import { UserError } from "../../base/errors/user-error.ts";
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
  if (fault) {
    throw new UserError(
      "unreadable_file",
      `${describeProblem(fault)} That file may name "${account}", so it has to change with the account. Nothing was changed. Mend the file first.`,
    );
  }
  const result = await change();
  await sidecar.followRenames(source);
  return result;
}
