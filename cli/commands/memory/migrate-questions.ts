import { folderActions } from "../../../memory-sync/memory/actions.ts";
import { groupBy } from "../../../shared/base/collections/group.ts";
import { plural } from "../../../shared/base/text/words.ts";
import type { Question } from "../../../shared/home/memory/schemas/questions.ts";
import { defineChange } from "../../change.ts";
import { print, printTable } from "../../output.ts";
import { SOURCE } from "./apply.ts";

export const addMigrateQuestionsCommand = defineChange({
  command: "migrate-questions",
  summary: "Turn the checkboxes of a free-form open-questions.md into questions",
  example: "--write",
  action: folderActions.migrate_questions,
  options: SOURCE,
  json: ({ questions, diff, backup }, { write }) => ({
    written: Boolean(write),
    ...countsOf(questions),
    topics: topicsOf(questions),
    diff,
    backup,
  }),
  print({ questions, diff, backup }, { write }) {
    if (!write) print(diff);
    printTable(topicsOf(questions), [
      ["Topic", ({ topic }) => topic],
      ["Open", ({ open }) => String(open), "right"],
      ["Answered", ({ answered }) => String(answered), "right"],
    ]);
    const { open, answered } = countsOf(questions);
    const counts = `${plural(questions.length, "question")}: ${open} open, ${answered} answered`;
    if (write) print(`\nMigrated ${counts}. The old file is saved as ${backup}.`);
    else print(`\nWould migrate ${counts}. Add --write to do it.`);
  },
});

function topicsOf(questions: Question[]) {
  const byTopic = groupBy(questions, ({ topic }) => topic ?? "General");
  return [...byTopic].map(([topic, some]) => ({ topic, ...countsOf(some) }));
}

function countsOf(questions: Question[]) {
  const answered = questions.filter(({ status }) => status === "answered").length;
  return { open: questions.length - answered, answered };
}
