import type { Command } from "commander";
import { parseDate } from "../../../shared/base/dates/dates.ts";
import { UserError } from "../../../shared/base/errors/user-error.ts";
import { print, printJson } from "../../output.ts";
import { withServices } from "../../services.ts";

interface Flags {
  frequency?: string;
  lastUsed?: string;
  note?: string;
  json?: boolean;
}

export function addUsageCommand(subs: Command): void {
  subs
    .command("usage")
    .description("Say how much a subscription is used; its contract is drafted if it has none")
    .argument("<ref>", "a ref or a name from coach subs list")
    .option("--frequency <name>", "daily, weekly, monthly, rarely, never or unknown")
    .option("--last-used <YYYY-MM-DD>", "when it was last used")
    .option("--note <text>", "anything else about its use")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach subs usage Netflix --frequency rarely --last-used 2026-03-04")
    .action(recordUsage);
}

async function recordUsage(ref: string, { frequency, lastUsed, note, json }: Flags): Promise<void> {
  const usage = {
    ...(frequency && { frequency }),
    ...(lastUsed && { last_used: parseDate(lastUsed, "--last-used") }),
    ...(note && { note }),
  };
  if (Object.keys(usage).length === 0) throw new UserError("bad_arguments", "Give --frequency, --last-used or --note.");
  const { changeMemory } = await import("../../../memory-sync/memory/change.ts");
  const { usageEdit } = await import("../../../shared/analysis/subscriptions/record-usage.ts");
  const { file, ops } = await withServices(async (services) => {
    const edit = usageEdit(await services.view(), ref, usage);
    await changeMemory(services, { edits: [edit], source: "cli" });
    return edit;
  });
  const created = ops[0]?.op === "create";
  if (json) return printJson({ file, created, usage });
  print(`Recorded in ${file}${created ? ", which was drafted from the payments" : ""}.`);
}
