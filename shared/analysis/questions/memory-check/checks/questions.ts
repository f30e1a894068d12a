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
    note(
      `questions[${id}]`,
      "question_resolved",
      `This looks resolved. Close it with \`coach questions dismiss ${id}\``,
    ),
  );
  return [...onView(memory), ...resolved];
};

const OUT_OF_DATE = "It is out of date. Run `coach questions regenerate-view`";

const VIEW_FAULTS = {
  absent: ["view_out_of_date", OUT_OF_DATE],
  generated: ["view_out_of_date", OUT_OF_DATE],
  edited: [
    "view_edited",
    "It was edited by hand. `coach questions regenerate-view` saves your copy and writes it again",
  ],
  handwritten: ["view_edited", "It was written by hand. `coach memory migrate-questions` turns it into questions"],
} as const;

function onView({ files, questions }: Memory): Finding[] {
  if (isViewCurrent(files, questions)) return [];
  const [code, message] = VIEW_FAULTS[originOfView(files)];
  return [aboutFile("warning", QUESTIONS_VIEW, code, message)];
}
