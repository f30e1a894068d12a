import { UserError } from "../../../../base/errors/user-error.ts";
import { message } from "../../../../base/messages/message.ts";
import { QUESTIONS_VIEW, schemaOf } from "../../../../home/memory/files.ts";
import type { Memory } from "../../../../home/memory/memory.ts";
import { parsePath, valueAt } from "../../../../home/memory/paths.ts";
import { isViewCurrent, originOfView, QUESTIONS_FILE, statusOf } from "../../../../home/memory/questions-view.ts";
import type { Question } from "../../../../home/memory/schemas/questions.ts";
import { readYamlFile } from "../../../../home/memory/yaml-file.ts";
import type { HouseholdView } from "../../../../view/household/view.ts";
import { keyOf, kindOfQuestion } from "../../draft.ts";
import { draftsOf } from "../../generate.ts";
import { aboutFile, type Check, type Finding, findingsIn, isBroken } from "../finding.ts";

/** An `open-questions.md` that differs from its YAML file, and open questions that seem to have their answer. */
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

/** The open questions that the data would no longer raise, or whose target field has a value by now. */
function looksResolved(memory: Memory, view: HouseholdView | null): Question[] {
  const open = memory.questions.filter((question) => statusOf(question) === "open");
  // A broken file raises no questions, so while there is one, a question's absence proves nothing.
  const canTell = view !== null && memory.problems.length === 0 && open.some(kindOfQuestion);
  const raised = canTell ? new Set(draftsOf(view).map(keyOf)) : null;
  return open.filter((question) => {
    const kind = kindOfQuestion(question);
    if (kind === undefined || kind === "usage") return hasTargetValue(memory, question);
    return raised !== null && !raised.has(question.key ?? "");
  });
}

function hasTargetValue({ files }: Memory, { suggested_target: target }: Question): boolean {
  const schema = target && schemaOf(target.file);
  if (!schema || !target.field) return false;
  try {
    return valueAt(readYamlFile(files, target.file, schema).value, parsePath(target.field)) != null;
  } catch (error) {
    // A target that was written by hand need not be a path.
    if (error instanceof UserError) return false;
    throw error;
  }
}
