import type { Command } from "commander";
import { groupBy } from "../../../shared/base/collections/group.ts";
import { plural } from "../../../shared/base/text/words.ts";
import type { Question } from "../../../shared/home/memory/schemas/questions.ts";
import { print, printJson, printTable } from "../../output.ts";
import { withServices } from "../../services.ts";

export function addMigrateQuestionsCommand(memory: Command): void {
  memory
    .command("migrate-questions")
    .description("Turn the checkboxes of a free-form open-questions.md into questions")
    .option("--write", "apply it; without this, nothing changes")
    .option("--source <name>", "who makes the change, for the history", "cli")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach memory migrate-questions --write")
    .action(migrate);
}

async function migrate({ write, source, json }: { write?: boolean; source: string; json?: boolean }): Promise<void> {
  const { migrateQuestions, previewMigration } = await import("../../../memory-sync/memory/questions.ts");
  const { loadSettings } = await import("../../../shared/ledger/settings/load-settings.ts");
  const { questions, diff, backup } = await withServices(async (services) => {
    const { today } = await loadSettings(services);
    return write ? migrateQuestions(services.home, today, { source }) : previewMigration(services.home, today);
  });
  const byTopic = groupBy(questions, ({ topic }) => topic ?? "General");
  const topics = [...byTopic].map(([topic, some]) => ({ topic, ...countsOf(some) }));
  const { open, answered } = countsOf(questions);
  if (json) return printJson({ written: Boolean(write), open, answered, topics, diff, backup });

  if (!write) print(diff);
  printTable(topics, [
    ["Topic", ({ topic }) => topic],
    ["Open", (row) => String(row.open), "right"],
    ["Answered", (row) => String(row.answered), "right"],
  ]);
  const counts = `${plural(questions.length, "question")}: ${open} open, ${answered} answered`;
  print(
    write
      ? `\nMigrated ${counts}. The old file is saved as ${backup}.`
      : `\nWould migrate ${counts}. Add --write to do it.`,
  );
}

function countsOf(questions: Question[]) {
  const answered = questions.filter(({ status }) => status === "answered").length;
  return { open: questions.length - answered, answered };
}
