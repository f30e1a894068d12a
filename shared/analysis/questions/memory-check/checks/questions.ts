import { message } from "../../../../base/messages/message.ts";
import { QUESTIONS_VIEW } from "../../../../home/memory/files.ts";
import type { Memory } from "../../../../home/memory/memory.ts";
import { isViewCurrent, originOfView, QUESTIONS_FILE } from "../../../../home/memory/questions-view.ts";
import { looksResolved } from "../../resolved.ts";
import { aboutFile, type Check, type Finding, findingsIn, isBroken } from "../finding.ts";

/** A view that differs from its questions, and open questions that seem to have their answer. */
export const checkQuestions: Check = ({ memory, view }) => {
  if (isBroken(memory, QUESTIONS_FILE)) return [];
  const { note } = findingsIn(memory, QUESTIONS_FILE);
  const resolved = looksResolved(memory, view).map(({ id }) =>
    note(`questions[${id}]`, "question_resolved.finding", { id }),
  );
  return [...onView(memory), ...resolved];
};

function onView({ files, questions }: Memory): Finding[] {
  if (isViewCurrent(files, questions)) return [];
  const origin = originOfView(files);
  const code =
    origin === "edited" || origin === "handwritten" ? (`view_edited.${origin}` as const) : "view_out_of_date.finding";
  return [aboutFile("warning", QUESTIONS_VIEW, message(code))];
}
