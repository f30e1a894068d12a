import type { Command } from "commander";
import { plural } from "../../../shared/base/text/words.ts";
import { print, printJson, printTable } from "../../output.ts";
import { currentHome, withServices } from "../../services.ts";
import { confirmByTyping, requireTerminal } from "../../terminal.ts";
import { backUp } from "../backup.ts";
import { type ChangeOptions, changing } from "./apply.ts";

export function addMemoryHistoryCommands(memory: Command): void {
  memory
    .command("history")
    .description("List the recorded changes, newest first")
    .argument("[file]", "only those of a file or folder")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach memory history assets.yaml")
    .action(history);

  memory
    .command("diff")
    .description("Show what a change did, or the hand edits that are not recorded yet")
    .argument("[change-or-file]")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach memory diff\n  coach memory diff 3f9c2a71be")
    .action(diff);

  changing(memory.command("revert"), "revert 3f9c2a71be")
    .description("Undo one change, and keep those made since")
    .argument("<change>")
    .action(revert);

  memory
    .command("purge-history")
    .description("Erase old changes for good, after a backup (at a terminal only)")
    .requiredOption("--before <date>", "the first day to keep, as YYYY-MM-DD")
    .option("--source <name>", "who makes the change, for the history", "cli")
    .addHelpText("after", "\nExample:\n  coach memory purge-history --before 2026-01-01")
    .action(purge);
}

async function history(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const { listChanges } = await import("../../../memory-sync/memory/history/log.ts");
  const changes = await listChanges(await currentHome(), file);
  if (json) return printJson(changes);
  if (changes.length === 0) return print(`No change ${file ? `of ${file} ` : ""}is recorded.`);
  printTable(changes, [
    ["Change", ({ id }) => id],
    ["When", ({ date }) => date.slice(0, 16).replace("T", " ")],
    ["Source", ({ source }) => source ?? ""],
    ["What", ({ subject, reason }) => (reason ? `${subject}: ${reason}` : subject)],
  ]);
}

async function diff(target: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const { diffOf } = await import("../../../memory-sync/memory/history/diff.ts");
  const diffs = await diffOf(await currentHome(), target);
  if (json) printJson(diffs);
  else print(diffs.map((file) => file.diff.trimEnd()).join("\n") || "No differences.");
}

async function revert(id: string, { source, reason, json }: ChangeOptions): Promise<void> {
  const { knownCategories } = await import("../../../memory-sync/memory/change.ts");
  const { revertChange } = await import("../../../memory-sync/memory/history/revert.ts");
  const result = await withServices(async (ports) =>
    revertChange(ports.home, id, { source, reason }, await knownCategories(ports)),
  );
  if (json) printJson(result);
  else print(`Reverted ${result.reverted} in ${result.files.join(", ")}. This is change ${result.id}.`);
}

async function purge(options: { before: string; source: string }): Promise<void> {
  requireTerminal("coach memory purge-history");
  const { countPurgeable, purgeHistory } = await import("../../../memory-sync/memory/history/purge.ts");
  const { parseDate } = await import("../../../shared/base/dates/dates.ts");
  const before = parseDate(options.before, "--before");
  await withServices(async (services) => {
    const count = plural(await countPurgeable(services.home, before), "change");
    await confirmByTyping("purge", `This takes a backup, then erases ${count} from before ${before}.`);
    const purged = await purgeHistory(services.home, before, options.source, () => backUp(services));
    print(`Erased ${plural(purged, "change")}. Your backups, this one included, still hold the past.`);
  });
}
