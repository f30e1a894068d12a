import type { IsoDate } from "../../base/dates/dates.ts";
import { userError } from "../../base/errors/user-error.ts";
import type { Operation } from "../../home/memory/change.ts";
import type { Memory } from "../../home/memory/memory.ts";
import { describeProblem } from "../../home/memory/problems.ts";
import { QUESTIONS_FILE, statusOf } from "../../home/memory/questions-view.ts";
import type { Question } from "../../home/memory/schemas/questions.ts";

/** The questions, for work that cannot be done while their file is broken. */
export function requireQuestions({ questions, problems }: Memory): Question[] {
  const problem = problems.find(({ file }) => file === QUESTIONS_FILE);
  if (problem) throw userError("questions_unreadable.file", { problem: describeProblem(problem) });
  return questions;
}

/** The question with an id. */
export function requireQuestion(memory: Memory, id: string): Question {
  const question = requireQuestions(memory).find((candidate) => candidate.id === id);
  if (question) return question;
  throw userError("unknown_question.id", { id });
}

/** A question in somebody's own words. Its id needs no counter, so two writers at once cannot pick the same. */
export function writtenQuestion(fields: Omit<Question, "id">, origin: "manual" | "coach", today: IsoDate): Question {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  const question = requireWords(fields.question, "question");
  const id = `q-${crypto.randomUUID().slice(0, 8)}`;
  return { id, status: "open", ...Object.fromEntries(given), question, origin, created: today };
}

export function appending(questions: readonly Question[]): Operation[] {
  return questions.map((value) => ({ op: "append", path: "questions", value }));
}

/** Records an answer, and nothing else: acting on it is a change of its own. */
export function answering(question: Question, answer: string, today: IsoDate): Operation[] {
  return setting(question, { status: "answered", answered: today, answer: requireWords(answer, "answer") });
}

export function dismissing(question: Question, reason = ""): Operation[] {
  return leaving(question, "dismissed", reason.trim());
}

export function reopening(question: Question): Operation[] {
  return leaving(question, "open", "");
}

// Only an answered question may have an answer, so the old one moves to the note.
function leaving(question: Question, status: "open" | "dismissed", reason: string): Operation[] {
  if (statusOf(question) === status && reason === "") return [];
  const notes = [question.note, question.answer && `Earlier answer: ${question.answer}`, reason].filter(Boolean);
  return setting(question, { status, answered: null, answer: null, note: notes.join("; ") || null });
}

function setting(question: Question, fields: Partial<Question>): Operation[] {
  return Object.entries(fields)
    .filter(([name, value]) => value !== (question[name as keyof Question] ?? null))
    .map(([name, value]) => ({ op: "set", path: `questions[${question.id}].${name}`, value }));
}

function requireWords(text: string, what: string): string {
  if (text.trim() !== "") return text.trim();
  throw userError("bad_arguments.empty_question", { what });
}
