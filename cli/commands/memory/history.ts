import type { Command } from "commander";
import { folderActions } from "../../../memory-sync/memory/actions.ts";
import { diffOf } from "../../../memory-sync/memory/history/diff.ts";
import { listChanges } from "../../../memory-sync/memory/history/log.ts";
import { countPurgeable } from "../../../memory-sync/memory/history/purge.ts";
import { historyActions } from "../../../shared/actions/memory/history.ts";
import { parseDate } from "../../../shared/base/dates/dates.ts";
import { plural } from "../../../shared/base/text/words.ts";
import { act, defineChange, HISTORY } from "../../change.ts";
import { addSubcommand } from "../../flags.ts";
import { print, printJson, printTable } from "../../output.ts";
import { currentHome, withServices } from "../../services.ts";
import { confirmByTyping, requireTerminal } from "../../terminal.ts";
import { backUp } from "../backup.ts";
import { reading } from "./apply.ts";

const revert = defineChange({
  command: "revert <id>",
  summary: "Undo one change, and keep those made since",
  example: "3f9c2a71be",
  action: historyActions.revert_change,
  options: [...HISTORY],
  print: ({ id, reverted, files }) => print(`Reverted ${reverted} in ${files.join(", ")}. This is change ${id}.`),
});

export function addMemoryHistoryCommands(memory: Command): void {
  reading(
    memory,
    "history [file]",
    "List the recorded changes, newest first, or those of a file or folder",
    "assets.yaml",
  ).action(history);
  reading(
    memory,
    "diff [change-or-file]",
    "Show what a change did, or the hand edits that are not recorded yet",
  ).action(diff);
  revert(memory);

  const summary = "Erase old changes for good, after a backup (at a terminal only)";
  addSubcommand(memory, "purge-history", summary, "--before 2026-01-01")
    .requiredOption("--before <date>", "the first day to keep, as YYYY-MM-DD")
    .option(...HISTORY[0])

    .action(purge);
}

async function history(file: string | undefined, { json }: { json?: boolean }): Promise<void> {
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
  const diffs = await diffOf(await currentHome(), target);
  if (json) printJson(diffs);
  else print(diffs.map((file) => file.diff.trimEnd()).join("\n") || "No differences.");
}

async function purge(options: { before: string }): Promise<void> {
  requireTerminal("coach memory purge-history");

  const before = parseDate(options.before, "--before");
  await withServices(async (services) => {
    const count = plural(await countPurgeable(services.home, before), "change");
    await confirmByTyping("purge", `This takes a backup, then erases ${count} from before ${before}.`);
    const args = { before, backUp: () => backUp(services) };
    const purged = await act(services, folderActions.purge_history, args, options);
    print(`Erased ${plural(purged, "change")}. Your backups, this one included, still hold the past.`);
  });
}
