import { changeMemory } from "../../memory-sync/memory/change.ts";
import { regenerateView } from "../../memory-sync/memory/questions.ts";
import {
  answering,
  appending,
  dismissing,
  reopening,
  requireQuestion,
  requireQuestions,
  writtenQuestion,
} from "../../shared/analysis/questions/edits.ts";
import { byStake, newQuestions } from "../../shared/analysis/questions/generate.ts";
import { parseDetails, type TypedDetails } from "../../shared/analysis/questions/typed-details.ts";
import type { IsoDate } from "../../shared/base/dates/dates.ts";
import { oneLine, plural } from "../../shared/base/text/words.ts";
import type { Operation } from "../../shared/home/memory/change.ts";
import { type Memory, parseMemory } from "../../shared/home/memory/memory.ts";
import { describeProblem } from "../../shared/home/memory/problems.ts";
import { QUESTIONS_FILE, statusOf } from "../../shared/home/memory/questions-view.ts";
import type { Question } from "../../shared/home/memory/schemas/questions.ts";
import { loadSettings } from "../../shared/ledger/settings/load-settings.ts";
import { print, printJson, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";

interface Options {
  source: string;
  reason?: string;
  json?: boolean;
}

export async function list({ open, json }: { open?: boolean; json?: boolean }): Promise<void> {
  const memory = await withServices(readMemory);
  const statuses = open ? ["open"] : ["open", "answered", "dismissed"];
  const all = requireQuestions(memory).map((question) => ({ ...question, status: statusOf(question) }));
  const questions = statuses.flatMap((wanted) => all.filter(({ status }) => status === wanted).sort(byStake));
  if (json) return printJson(questions);
  if (questions.length > 0) return printQuestions(questions);
  print(`There are no ${open ? "open " : ""}questions. \`coach questions generate\` looks for new ones.`);
}

export function answer(id: string, text: string, options: Options): Promise<void> {
  return edit(id, options, (question, today) => answering(question, text, today));
}

export function dismiss(id: string, options: Options): Promise<void> {
  return edit(id, options, (question) => dismissing(question, options.reason));
}

export function reopen(id: string, options: Options): Promise<void> {
  return edit(id, options, reopening);
}

export function add(text: string, options: Options & TypedDetails): Promise<void> {
  return withServices(async (services) => {
    const { today } = await loadSettings(services);
    const question = writtenQuestion({ question: text, ...parseDetails(options) }, "manual", today);
    await write(services, appending([question]), options);
    if (options.json) return printJson(question);
    print(`Added question ${question.id}.`);
  });
}

export function generate(options: Options & { dryRun?: boolean }): Promise<void> {
  return withServices(async (services) => {
    const view = await services.view();
    requireQuestions(view.memory);
    for (const problem of view.memory.problems) remark(`Note: this file was left out: ${describeProblem(problem)}`);
    const questions = newQuestions(view);
    if (!options.dryRun) await write(services, appending(questions), options);
    if (options.json) return printJson(questions);
    if (questions.length === 0) return print("There is nothing new to ask.");
    printQuestions(questions);
    print(`\n${options.dryRun ? "Would add" : "Added"} ${plural(questions.length, "question")}.`);
  });
}

export function regenerate({ source, json }: Options): Promise<void> {
  return withServices(async (services) => {
    const result = await regenerateView(services.home, { source });
    if (json) return printJson(result);
    if (result.backup) print(`Your copy is saved as ${result.backup}.`);
    print(result.changed ? "Wrote open-questions.md again." : "open-questions.md is up to date.");
  });
}

function edit(id: string, options: Options, plan: (question: Question, today: IsoDate) => Operation[]): Promise<void> {
  return withServices(async (services) => {
    const { today } = await loadSettings(services);
    await write(services, plan(requireQuestion(await readMemory(services), id), today), options);
    const question = requireQuestion(await readMemory(services), id);
    if (options.json) return printJson(question);
    print(`Question ${id} is ${statusOf(question)}.`);
  });
}

async function write(services: LocalServices, ops: Operation[], { source, reason }: Options): Promise<void> {
  if (ops.length > 0) await changeMemory(services, { source, reason, edits: [{ file: QUESTIONS_FILE, ops }] });
}

async function readMemory({ sidecar }: LocalServices): Promise<Memory> {
  return parseMemory((await sidecar.readHome()).memory);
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
