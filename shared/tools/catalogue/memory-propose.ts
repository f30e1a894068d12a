import { z } from "zod";
import { keepingClosedMonths } from "../../analysis/plans/budgets/limits.ts";
import { UserError, userError } from "../../base/errors/user-error.ts";
import type { Operation } from "../../home/memory/change.ts";
import { MARKDOWN_FILES } from "../../home/memory/files.ts";
import { planChange } from "../../home/memory/plan-change.ts";
import { refusalForModel } from "../../home/memory/proposals/refusal.ts";
import { changeOf } from "../../home/memory/proposals/review.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineTool } from "../define-tool.ts";
import { proposalResult, proposeForModel } from "../propose.ts";
import { touchesContact, translatorFor } from "../translate-proposal.ts";

const LONGEST_CHANGE = 20_000;

const operation = z.strictObject({
  op: z.enum(["set", "unset", "append", "remove", "create", "append_text", "replace_text"]),
  path: z
    .string()
    .max(300)
    .optional()
    .describe("For set, unset, append and remove: assets[asset-1].balance, rate.nominal, budgets"),
  value: z
    .unknown()
    .optional()
    .describe("The new value, list item, file content or text. Amounts are numbers, dates YYYY-MM-DD"),
  old: z.string().max(2000).optional().describe("For replace_text: the passage to replace"),
});

export const memoryPropose = defineTool({
  name: "memory_propose",
  title: "Propose a change to the memory",
  description:
    "Proposes a change to one file of the household's memory, for a fact that the user gave you. It changes nothing: a person " +
    "accepts or rejects it. Files: household.yaml (members), assets.yaml (assets), budgets.yaml (budgets), goals.yaml (goals), " +
    "events.yaml (events), categorization.yaml (annotations), liabilities/ID.yaml, contracts/ID.yaml, and the texts profile.md, " +
    "preferences.md and events.md. Name existing items by their pseudonyms; give a new one a lower-case id.",
  writes: true,
  input: z.strictObject({
    file: z.string().max(200),
    ops: z.array(operation).min(1).max(30),
    reason: z.string().min(1).max(1000).describe("Why, for the person who reviews it"),
  }),
  output: proposalResult,
  run: (household, { file, ops, reason }, context) => {
    const given = ops.map(complete);
    if (JSON.stringify(given).length > LONGEST_CHANGE) throw userError("bad_operation.too_long");
    if (!context.shield) return proposeForModel(context, checked(household, { file, ops: given, reason }));

    refuseWhatIsHidden(household, file, given);
    const { redactor, guard } = context.shield;
    const translate = translatorFor(household, redactor, guard, [file, given]);
    const realFile = inModelsTerms(file, () => translate.file(file));
    const draft = inModelsTerms(realFile, () => {
      const translated = { file: realFile, ops: given.map(translate.operation), reason: redactor.realText(reason) };
      if (realFile === "household.yaml" && translated.ops.some(touchesContact)) return null;
      // A `replace_text` is not checked here: whether its passage exists would tell a model about text that it may not
      // read. The review checks it instead.
      const isBlind = MARKDOWN_FILES.includes(realFile) && given.some(({ op }) => op === "replace_text");
      return isBlind ? translated : checked(household, translated);
    });
    if (!draft) throw userError("bad_operation.contact");
    return proposeForModel(context, draft);
  },
});

function complete({ op, path, value, old }: z.infer<typeof operation>): Operation {
  const lacks = (what: string) => userError("bad_operation.incomplete", { op, what });
  if (op === "append_text" || op === "replace_text") {
    if (typeof value !== "string") throw lacks("text");
    if (op === "append_text") return { op, value };
    if (!old) throw lacks("old");
    return { op, old, value };
  }
  if (op !== "unset" && op !== "remove" && value === undefined) throw lacks("value");
  if (op === "create") return { op, value };
  if (!path) throw lacks("path");
  return op === "unset" || op === "remove" ? { op, path } : { op, path, value };
}

function refuseWhatIsHidden({ config }: HouseholdView, file: string, ops: Operation[]): void {
  if (file === "documents.yaml") throw userError("bad_operation.documents");
  if (config.privacy.model_detail === "coarse" && ops.some(({ op }) => op === "replace_text")) {
    throw userError("bad_operation.unread_text");
  }
}

function checked<Change extends { file: string; ops: Operation[]; reason: string }>(
  household: HouseholdView,
  draft: Change,
): Change {
  planChange(household.memory.files, changeOf({ ...draft, source: "" }), household.categories);
  return { ...draft, ops: keepingClosedMonths(household, draft.file, draft.ops) };
}

function inModelsTerms<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? refusalForModel(error, file) : error;
  }
}
