import type { Command } from "commander";
import { folderActions } from "../../memory-sync/memory/actions.ts";
import { questionActions } from "../../shared/actions/memory/questions.ts";
import { requireQuestions } from "../../shared/analysis/questions/edits.ts";
import { byStake } from "../../shared/analysis/questions/generate.ts";
import type { Message } from "../../shared/base/messages/message.ts";
import { oneLine, plural } from "../../shared/base/text/words.ts";
import { parseMemory } from "../../shared/home/memory/memory.ts";
import { statusOf } from "../../shared/home/memory/questions-view.ts";
import type { Question } from "../../shared/home/memory/schemas/questions.ts";
import { defineChange } from "../change.ts";
import type { Flags } from "../flags.ts";
import { addExamples } from "../flags.ts";
import { print, printJson, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { reading, SOURCE } from "./memory/apply.ts";

const printStatus = (question: Question) => print(`Question ${question.id} is ${statusOf(question)}.`);

const answer = defineChange({
  command: "answer <id> <text...>",
  summary: "Record an answer; no other file changes",
  example: 'q-large-3fa81c02 "The new boiler"',
  action: questionActions.answer_question,
  flags: { answer: false },
  options: SOURCE,
  args: ({ text }) => ({ answer: (text as string[]).join(" ") }),
  print: printStatus,
});

const dismiss = defineChange({
  command: "dismiss <id>",
  summary: "Close a question without an answer",
  example: 'q-large-3fa81c02 --reason "Too long ago"',
  action: questionActions.dismiss_question,
  options: SOURCE,
  print: printStatus,
});

const reopen = defineChange({
  command: "reopen <id>",
  summary: "Open an answered or dismissed question again",
  example: "q-large-3fa81c02",
  action: questionActions.reopen_question,
  options: SOURCE,
  print: printStatus,
});

const addOwn = defineChange({
  command: "add <text...>",
  summary: "Add a question of your own",
  example: '"Is the rate fixed?" --target liabilities/house.yaml:rate.type',
  action: questionActions.add_question,
  options: SOURCE,
  args: ({ text }) => ({ text: (text as string[]).join(" ") }),
  print: ({ id }) => print(`Added question ${id}.`),
});

const generate = defineChange({
  command: "generate",
  summary: "Add the questions that the data and the memory raise",
  example: "--dry-run",
  action: questionActions.generate_questions,
  options: SOURCE,
  json({ questions, problems }) {
    remarkOn(problems);
    return questions;
  },
  print({ questions, problems }, { dryRun }) {
    remarkOn(problems);
    if (questions.length === 0) return print("There is nothing new to ask.");
    printQuestions(questions);
    print(`\n${dryRun ? "Would add" : "Added"} ${plural(questions.length, "question")}.`);
  },
});

const regenerate = defineChange({
  command: "regenerate-view",
  summary: "Write open-questions.md again, saving a copy that you edited",
  example: "--json",
  action: folderActions.regenerate_questions_view,
  options: SOURCE,
  print({ backup, changed }) {
    if (backup) print(`Your copy is saved as ${backup}.`);
    print(changed ? "Wrote open-questions.md again." : "open-questions.md is up to date.");
  },
});

export default function addQuestionCommands(program: Command): void {
  const questions = addExamples(program.command("questions"), "generate");
  reading(questions, "list", "List the questions, the open ones first", "--open")
    .option("--open", "leave out the answered and the dismissed")
    .action(list);
  for (const add of [answer, dismiss, reopen, addOwn, generate, regenerate]) add(questions);
}

async function list({ open, json }: Flags): Promise<void> {
  const { memory } = await withServices(({ sidecar }) => sidecar.readHome());
  const statuses = open ? ["open"] : ["open", "answered", "dismissed"];
  const all = requireQuestions(parseMemory(memory)).map((question) => ({ ...question, status: statusOf(question) }));
  const questions = statuses.flatMap((wanted) => all.filter(({ status }) => status === wanted).sort(byStake));
  if (json) return printJson(questions);
  if (questions.length > 0) return printQuestions(questions);
  print(`There are no ${open ? "open " : ""}questions. \`coach questions generate\` looks for new ones.`);
}

function remarkOn(problems: Message[]): void {
  for (const problem of problems) remark(`Note: this file was left out: ${problem}`);
}

function printQuestions(questions: Question[]): void {
  print(questions.map(describe).join("\n\n"));
}

function describe(question: Question): string {
  const { id, topic, suggested_target: target, answer, note } = question;
  const lines = [
    question.question,
    target && `Belongs in: ${[target.file, target.field].filter(Boolean).join(", ")}`,
    answer && answer !== question.question && `Answer: ${answer}`,
    note && `Note: ${note}`,
  ];
  const heading = [id, statusOf(question), oneLine(topic ?? "")].join("  ").trimEnd();
  return [heading, ...lines.flatMap((line) => (line ? `  ${oneLine(line)}` : []))].join("\n");
}
