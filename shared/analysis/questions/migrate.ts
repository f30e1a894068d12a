import { type IsoDate, isIsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import { fingerprint } from "../../base/text/fingerprint.ts";
import { oneLine } from "../../base/text/words.ts";
import { QUESTIONS_VIEW, textOf } from "../../home/memory/files.ts";
import type { Memory } from "../../home/memory/memory.ts";
import { originOfView } from "../../home/memory/questions-view.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";
import { requireQuestions } from "./edits.ts";

const CHECKBOX = /^\s*(?:[-*+]|\d{1,9}[.)])\s+\[([ xX])\]\s+(?=\S)/;
const HEADING = /^#{1,6}\s+(?=\S)/;
const FENCE = /^\s*(?:```|~~~)/;

/** A checkbox with its indented lines, and the prose that came before it. */
interface Item {
  lines: string[];
  topic: string;
  before: string[];
}

/** The questions of a free-form `open-questions.md`. Every word of the file ends up in one of them. */
export function migratedQuestions(memory: Memory, today: IsoDate): Question[] {
  const { items, after } = itemsOf(legacyText(memory));
  if (items.length === 0) refuse("no_checkbox");
  return items.map((item, index) => ({
    ...questionOf(item, index, today),
    ...(index === items.length - 1 && after.length > 0 && { note: after.join("\n") }),
  }));
}

function legacyText(memory: Memory): string {
  const questions = requireQuestions(memory);
  const file = memory.files[QUESTIONS_VIEW];
  if (file && "unreadable" in file) throw userError("unreadable.questions_view", { cause: file.unreadable });
  const text = textOf(memory.files, QUESTIONS_VIEW);
  if (questions.some(({ origin }) => origin === "migrated")) refuse("done");
  if (originOfView(memory.files) === "absent") refuse("absent");
  // A generated file whose first line was deleted looks handwritten, but migrating it would duplicate every question.
  const listsIds = questions.some(({ id }) => text.includes(`- Id: ${id}`));
  if (originOfView(memory.files) !== "handwritten" || listsIds) refuse("generated");
  return text.replace(/^\uFEFF/, "");
}

function itemsOf(text: string): { items: Item[]; after: string[] } {
  const items: Item[] = [];
  let prose: string[] = [];
  let topic = "";
  let current: Item | undefined;
  let isInFence = false;
  for (const line of text.split(/\r\n?|\n/)) {
    if (FENCE.test(line)) isInFence = !isInFence;
    if (!isInFence && CHECKBOX.test(line)) {
      // The heading lives on as the topic, so it need not be kept as prose too.
      current = { lines: [line], topic, before: prose.filter((kept) => titleOf(kept) !== topic) };
      items.push(current);
      prose = [];
    } else if (current && /^\s+\S/.test(line)) current.lines.push(line);
    else if (line.trim() !== "") {
      current = undefined;
      if (!isInFence) topic = titleOf(line) ?? topic;
      prose.push(line);
    }
  }
  return { items, after: prose };
}

function titleOf(line: string): string | undefined {
  return HEADING.test(line) ? line.replace(HEADING, "").trim() : undefined;
}

function questionOf({ lines, topic, before }: Item, index: number, today: IsoDate): Question {
  const source = lines.join("\n");
  const question = oneLine(source.replace(CHECKBOX, ""));
  const isAnswered = CHECKBOX.exec(source)?.[1] !== " ";
  const answered = /\(answered:? (\d{4}-\d\d-\d\d)\)/i.exec(question)?.[1] ?? "";
  return {
    id: `q-migrated-${fingerprint(`${index} ${source}`, 8)}`,
    status: isAnswered ? "answered" : "open",
    ...(topic !== "" && { topic }),
    question,
    ...(before.length > 0 && { context: before.join("\n") }),
    origin: "migrated",
    created: today,
    ...(isAnswered && isIsoDate(answered) && { answered }),
    ...(isAnswered && { answer: question }),
    source_text: source,
  };
}

function refuse(cause: "no_checkbox" | "done" | "absent" | "generated"): never {
  throw userError("nothing_to_migrate.questions", { cause });
}
