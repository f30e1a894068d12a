import { z } from "zod";
import { appending, writtenQuestion } from "../../../analysis/questions/edits.ts";
import { mayNameMerchant } from "../../../analysis/questions/naming.ts";
import { requireSeries } from "../../../analysis/recurring/decide.ts";
import { latestOf } from "../../../analysis/recurring/pattern.ts";
import type { Series } from "../../../analysis/recurring/series.ts";
import { type ContractDraft, draftFor, GAPS } from "../../../analysis/subscriptions/drafts.ts";
import { serviceKindOf } from "../../../analysis/subscriptions/groups.ts";
import { activeSubscriptions } from "../../../analysis/subscriptions/inventory.ts";
import { NEXT_STEPS } from "../../../analysis/subscriptions/wording.ts";
import { acceptCommand } from "../../../home/memory/proposals/proposal.ts";
import { QUESTIONS_FILE } from "../../../home/memory/questions-view.ts";
import type { HouseholdView } from "../../../view/household/view.ts";
import { defineTool, type WritingContext } from "../../define-tool.ts";
import * as field from "../../fields.ts";
import { proposalResult, proposeForModel } from "../../propose.ts";
import { nextSteps } from "./parts.ts";

const MOST_AT_ONCE = 30;

const proposal = proposalResult.pick({ proposal_id: true, accept_command: true });
const skip = z.object({
  series: field.findingId("rec"),
  name: field.merchantName,
  reason: z.enum(["has_contract", "not_a_subscription", "cannot_be_told_apart"]),
});

export const contractsDraft = defineTool({
  name: "contracts_draft",
  title: "Draft contracts",
  description:
    "Proposes a contract file for each subscription that has none, from its payments, and one question for what only " +
    "the papers tell. It changes nothing: a person accepts or rejects each proposal.",
  writes: true,
  input: z.strictObject({
    series: z
      .array(field.findingId("rec"))
      .min(1)
      .max(MOST_AT_ONCE)
      .optional()
      .describe("The series' ids; if unset, the 30 dearest with no contract"),
  }),
  output: z.object({
    proposals: z.array(
      proposal.extend({
        name: field.merchantName,
        series: z.array(field.findingId("rec")).describe("Several when nothing tells them apart"),
        missing: z.array(z.enum(GAPS)),
        already_proposed: z.boolean(),
      }),
    ),
    question: proposal.nullable().describe("Asks for the missing fields"),
    skipped: z.array(skip),
    suspicious: proposalResult.shape.suspicious,
    next_steps: nextSteps,
  }),
  async run(household, args, context) {
    const asked = args.series?.map((id) => requireSeries(household, id)) ?? unlinked(household);
    const { drafts, skipped } = sortOut(household, asked);
    const { proposals: waiting } = await context.inbox.listProposals();
    const proposals = [];
    const fresh: ContractDraft[] = [];
    for (const draft of drafts) {
      const series = draft.series.map(({ id }) => id);
      const reason = `A contract drafted from the payments of ${series.join(" and ")}.`;
      // An earlier proposal is found by its reason. Finding it by its file's name would let a model test a guess at the
      // merchant.
      const earlier = waiting.find((other) => other.reason === reason && other.status === "pending");
      const change = { file: draft.file, ops: [{ op: "create" as const, value: draft.contract }], reason };
      const id = earlier?.id ?? (await proposeForModel(context, change)).proposal_id;
      if (!earlier) fresh.push(draft);
      const facts = { name: leadOf(draft).merchant.name, series, missing: draft.missing };
      proposals.push({ proposal_id: id, accept_command: acceptCommand(id), ...facts, already_proposed: !!earlier });
    }
    return {
      proposals,
      question: await askForGaps(household, context, fresh),
      skipped,
      suspicious: context.session.suspicious,
      next_steps: nextStepsAfter(household, drafts.length, asked.length),
    };
  },
});

function unlinked(view: HouseholdView): Series[] {
  return activeSubscriptions(view)
    .flatMap(({ contract, series }) => (contract ? [] : series))
    .slice(0, MOST_AT_ONCE);
}

function sortOut(view: HouseholdView, asked: Series[]) {
  const drafts: ContractDraft[] = [];
  const skipped: z.infer<typeof skip>[] = [];
  for (const series of new Set(asked)) {
    if (drafts.some((draft) => draft.series.includes(series))) continue;
    const obstacle = obstacleTo(series);
    const draft = obstacle ? null : draftFor(view, series);
    if (draft) drafts.push(draft);
    else skipped.push({ series: series.id, name: series.merchant.name, reason: obstacle ?? "cannot_be_told_apart" });
  }
  return { drafts, skipped };
}

function obstacleTo(series: Series) {
  if (series.contract) return "has_contract";
  return series.decision === "dismissed" || !serviceKindOf(series) ? "not_a_subscription" : null;
}

async function askForGaps(view: HouseholdView, context: WritingContext, drafts: ContractDraft[]) {
  if (drafts.length === 0 || view.memory.problems.some(({ file }) => file === QUESTIONS_FILE)) return null;
  const names = drafts.map((draft) => {
    const latest = latestOf(leadOf(draft).payments);
    const name = mayNameMerchant(view, latest) ? latest.merchant.name : `the one last paid on ${latest.date}`;
    return draft.missing.includes("billing") ? `${name} (and its billing)` : name;
  });
  const question = `What are the renewal date, the end of any commitment and the notice period of these contracts: ${names.join(", ")}?`;
  const fields = { topic: "Contracts", question, suggested_target: { file: "contracts/" } };
  const ops = appending([writtenQuestion(fields, "coach", view.today)]);
  return proposeForModel(context, { file: QUESTIONS_FILE, ops, reason: "Payments do not tell a contract's terms." });
}

function nextStepsAfter(view: HouseholdView, drafted: number, asked: number): string[] {
  if (asked > 0) return drafted > 0 ? [NEXT_STEPS.accept] : [];
  return [activeSubscriptions(view).length > 0 ? NEXT_STEPS.nothing_to_draft : NEXT_STEPS.no_subscriptions];
}

function leadOf({ series }: ContractDraft): Series {
  return series[0] as Series;
}
