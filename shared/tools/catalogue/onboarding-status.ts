import { z } from "zod";
import { ASKED_FIELDS } from "../../analysis/questions/onboarding/agreements.ts";
import { checklistOf, STEP_STATUSES, type Step } from "../../analysis/questions/onboarding/checklist.ts";
import { GAPS, type Gap, STEPS } from "../../analysis/questions/onboarding/gaps.ts";
import { message } from "../../base/messages/message.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { memoryWarnings, warningList } from "../warnings.ts";

const stepName = z.enum(STEPS);

const gap = z.object({
  code: z.enum(Object.keys(GAPS) as Gap["code"][]),
  message: field.wording,
  member: field.memberId.optional(),
  account: field.accountName.optional(),
  liability: field.itemId("liability").optional(),
  contract: field.itemId("contract").optional(),
  series: field.findingId("rec").optional(),
  merchant: field.merchantName.optional(),
  file: field.memoryFile.optional(),
  fields: z.array(z.enum(ASKED_FIELDS)).optional(),
  count: z.int().optional().describe("Lines or answers that are missing"),
  command: field.ownerText.describe("The command that closes this gap"),
});

export const onboardingStatus = defineTool({
  name: "onboarding_status",
  title: "Setting up",
  description:
    "The checklist of what the coach still does not know: household, accounts, loans, contracts, profile, a budget " +
    "and open questions. Each step has its gaps and a command for the user to run. Ask about one step at a time.",
  input: z.strictObject({}),
  output: z.object({
    done: z.int(),
    total: z.int(),
    next_step: stepName.nullable(),
    steps: z.array(
      z.object({
        step: stepName,
        title: field.wording,
        status: z.enum(STEP_STATUSES),
        gaps: z.array(gap),
        next_action: field.wording.nullable().describe("For the first gap. The user fills in the words in capitals"),
      }),
    ),
    warnings: warningList,
  }),
  run: (household) => {
    const steps = checklistOf(household);
    const open = steps.filter(({ status }) => status !== "done");
    return {
      done: steps.length - open.length,
      total: steps.length,
      next_step: open[0]?.name ?? null,
      steps: steps.map(lineOf),
      warnings: memoryWarnings(household),
    };
  },
});

function lineOf({ name, status, gaps }: Step) {
  return {
    step: name,
    title: message(`onboarding.${name}`),
    status,
    gaps: gaps.map(({ about, command, ...rest }) => ({
      ...rest,
      ...about,
      message: message(`gap.${rest.code}`),
      command: command ?? GAPS[rest.code],
    })),
    next_action: gaps[0] ? GAPS[gaps[0].code] : null,
  };
}
