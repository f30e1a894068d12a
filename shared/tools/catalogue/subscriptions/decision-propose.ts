import { z } from "zod";
import { NEXT_STEPS } from "../../../analysis/subscriptions/wording.ts";
import { DECISION_KINDS } from "../../../home/database/decision-kinds.ts";
import { defineTool } from "../../define-tool.ts";
import * as field from "../../fields.ts";
import { decision, decisionLine, price, sourceOf } from "./parts.ts";

export const decisionPropose = defineTool({
  name: "decision_propose",
  title: "Propose a decision",
  description:
    "Proposes to record what the user did about a subscription. It cancels nothing, and counts for nothing until the " +
    "user confirms it. It replaces an earlier proposal for the same subscription.",
  writes: true,
  input: z.strictObject({
    ref: field.subscriptionRef.describe("The subscription's ref, or a series' id"),
    decision: z.enum(DECISION_KINDS).describe("What the user did"),
    effective_date: field.isoDate.optional().describe("When it takes effect; today if unset"),
    before_monthly: price.optional().describe("The monthly cost before; from the payments if unset"),
    after_monthly: price.optional().describe("The monthly cost after, for switched, renegotiated and downgraded"),
    note: field.ownWords(400).optional().describe("For the user to read"),
  }),
  output: decision.extend({
    confirm_command: field.wording.describe("coach subs confirm, and the id"),
    next_step: field.wording,
  }),
  async run(_household, args, context) {
    const stored = await context.inbox.proposeDecision({
      ref: args.ref,
      decision: args.decision,
      effectiveOn: args.effective_date,
      before: args.before_monthly,
      after: args.after_monthly,
      suspicious: context.session.suspicious,
      source: sourceOf(context),
      note: args.note,
    });
    return {
      ...decisionLine(stored),
      confirm_command: `coach subs confirm ${stored.id}`,
      next_step: NEXT_STEPS.confirm,
    };
  },
});
