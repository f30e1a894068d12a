import { groupBy } from "../../base/collections/group.ts";
import { userError } from "../../base/errors/user-error.ts";
import { fingerprint } from "../../base/text/fingerprint.ts";
import { oneLine } from "../../base/text/words.ts";
import type { Writes } from "./change.ts";
import { type MemoryFiles, QUESTIONS_VIEW, textOf } from "./files.ts";
import { type Question, questionsSchema } from "./schemas/questions.ts";
import { readYamlFile } from "./yaml-file.ts";

export const QUESTIONS_FILE = "open-questions.yaml";

export type Status = NonNullable<Question["status"]>;

/**
 * Who wrote `open-questions.md`. `generated`: we did, though it may be out of date. `edited`: somebody changed it
 * afterwards. `handwritten`: it was never generated.
 */
export type ViewOrigin = "absent" | "generated" | "edited" | "handwritten";

const TITLES: Record<Status, string> = { open: "Open", answered: "Answered", dismissed: "Dismissed" };

// The first line holds a checksum of the rest, which is how an edited view is told from one that is only old.
const STAMP = /^<!-- Generated from open-questions\.yaml: do not edit\. Checksum ([0-9a-f]+) -->$/m;

export function statusOf({ status }: Question): Status {
  return status ?? "open";
}

/** The text of `open-questions.md`, called the view in this file: the questions by status and topic. */
export function renderView(questions: readonly Question[]): string {
  const sections = Object.entries(TITLES).flatMap(([status, title]) => {
    const some = questions.filter((question) => statusOf(question) === status);
    return some.length > 0 ? [`## ${title} (${some.length})`, ...topicsOf(some)] : [];
  });
  const body = ["# Questions", ...(sections.length > 0 ? sections : ["There are none."])].join("\n\n");
  return `<!-- Generated from ${QUESTIONS_FILE}: do not edit. Checksum ${checksumOf(body)} -->\n${body}\n`;
}

/** Who wrote the view that is there now. */
export function originOfView(files: MemoryFiles): ViewOrigin {
  if ("unreadable" in (files[QUESTIONS_VIEW] ?? {})) return "edited";
  const text = essenceOf(textOf(files, QUESTIONS_VIEW));
  if (text === "") return "absent";
  const [stamp, checksum] = STAMP.exec(text) ?? [];
  if (stamp === undefined) return "handwritten";
  return checksum === checksumOf(text.replace(stamp, "")) ? "generated" : "edited";
}

/** Whether the view says what the questions say. With no questions, there need be none. */
export function isViewCurrent(files: MemoryFiles, questions: readonly Question[]): boolean {
  if (originOfView(files) === "absent") return questions.length === 0;
  return essenceOf(textOf(files, QUESTIONS_VIEW)) === essenceOf(renderView(questions));
}

/** The writes, with the view added if they change the questions. It refuses to overwrite somebody's own words. */
export function withQuestionsView(files: MemoryFiles, writes: Writes): Writes {
  const text = writes[QUESTIONS_FILE];
  if (text === undefined) return writes;
  refuseToLoseWords(originOfView(files));
  if (text === null) return { ...writes, [QUESTIONS_VIEW]: null };
  const { value } = readYamlFile({ [QUESTIONS_FILE]: { text } }, QUESTIONS_FILE, questionsSchema);
  // Questions that do not parse are refused by validation, which says why.
  return value ? { ...writes, [QUESTIONS_VIEW]: renderView(value.questions ?? []) } : writes;
}

function refuseToLoseWords(origin: ViewOrigin): void {
  if (origin === "absent" || origin === "generated") return;
  throw userError("view_edited.questions", { origin });
}

// An editor that only changes line ends or trims spaces has not edited anything.
function essenceOf(text: string): string {
  const lines = text.trim().split("\n");
  return lines.map((line) => line.trimEnd()).join("\n");
}

function checksumOf(body: string): string {
  return fingerprint(essenceOf(body), 12);
}

function topicsOf(questions: Question[]): string[] {
  const byTopic = groupBy(questions, ({ topic }) => inert(topic ?? "") || "General");
  return [...byTopic].flatMap(([topic, some]) => [`### ${topic}`, some.flatMap(linesOf).join("\n")]);
}

function linesOf(question: Question): string[] {
  const { source_text: source, suggested_target: target, answer, answered } = question;
  const box = statusOf(question) === "open" ? "[ ]" : "[x]";
  const facts = Object.entries(question.evidence ?? {}).map(([name, value]) => `${name} ${value}`);
  const details = {
    Id: question.id,
    Context: question.context,
    "At stake": question.stake?.toString(),
    Evidence: facts.join(", "),
    "Belongs in": target && [target.file, target.field].filter(Boolean).join(", "),
    Answered: answered,
    Answer: answer === question.question ? null : answer,
    Note: question.note,
  };
  const bullets = Object.entries(details).flatMap(([label, text]) => (text ? `  - ${label}: ${inert(text)}` : []));
  if (source && canStandAsItem(source, box, question.question)) return [source, ...bullets];
  return [`- ${box} ${inert(question.question)}`, ...bullets, ...(source ? quoted(source) : [])];
}

// A migrated line stands as it was written, if it is still true and is one list item and nothing more.
function canStandAsItem(source: string, box: string, question: string): boolean {
  const isOneItem = !/[<\r]|!\[|\n(?! {2,5}\p{L})/u.test(source);
  return isOneItem && source.slice(0, 6).toLowerCase() === `- ${box} ` && oneLine(source.slice(6)) === question;
}

// Nothing inside a fence is markup, and no line of the text can close one that is longer than any of its own.
function quoted(source: string): string[] {
  const longest = (source.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return ["  - First written as:", ...[fence, ...source.split(/\r\n?|\n/), fence].map((line) => `    ${line}`)];
}

// Makes text safe to put in Markdown. On one line after our own words it can open no block, and the escapes stop links,
// images, HTML and emphasis.
function inert(text: string): string {
  return oneLine(text).replace(/[\\`*[\]<>#~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&");
}
