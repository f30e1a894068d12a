import { groupBy, sumBy } from "../../base/collections/group.ts";
import { message } from "../../base/messages/message.ts";
import type { Usage } from "../../home/ports/model-turns.ts";
import { addUsage, NO_USAGE } from "../agent/backend.ts";
import type { EventData, JobEvent } from "../agent/events.ts";
import { states } from "./grade.ts";
import type { Expected, Topic } from "./question.ts";

/** How one question went. */
export interface Mark {
  outcome: "right" | "wrong" | "failed";
  answer: string | null;
  untraced_numbers: string[];
  /** Why there is no answer. */
  error: EventData["error"] | null;
  usage: Usage;
}

export interface MarkedQuestion extends Mark {
  household: string;
  topic: Topic;
  question: string;
  expected: Expected;
  seconds: number;
}

const NO_ANSWER = { code: "no_answer", message: message("no_answer.at_all") };

/** Marks a job by its events. */
export function markJob(events: JobEvent[], expected: Expected): Mark {
  const usage = events.find((event) => event.type === "usage")?.data ?? NO_USAGE;
  const answer = events.find((event) => event.type === "answer")?.data;
  if (!answer) {
    const error = events.findLast((event) => event.type === "error" || event.type === "notice")?.data ?? NO_ANSWER;
    return { outcome: "failed", answer: null, untraced_numbers: [], error, usage };
  }
  const outcome = states(answer.text, expected) ? "right" : "wrong";
  return { outcome, answer: answer.text, untraced_numbers: answer.unverified_numbers, error: null, usage };
}

/** The totals of a run. A failed question counts as asked, and not as right. */
export function scoreOf(marked: MarkedQuestion[]) {
  const count = (some: Mark[], wanted: Mark["outcome"]) => some.filter(({ outcome }) => outcome === wanted).length;
  const topics = [...groupBy(marked, ({ topic }) => topic)];
  return {
    asked: marked.length,
    right: count(marked, "right"),
    wrong: count(marked, "wrong"),
    failed: count(marked, "failed"),
    untraced_numbers: sumBy(marked, ({ untraced_numbers }) => untraced_numbers.length),
    usage: marked.map(({ usage }) => usage).reduce(addUsage, NO_USAGE),
    seconds: Math.round(sumBy(marked, ({ seconds }) => seconds) * 10) / 10,
    topics: topics.map(([topic, own]) => ({ topic, asked: own.length, right: count(own, "right") })),
  };
}
