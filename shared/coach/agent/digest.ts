import type { IsoDate } from "../../base/dates/dates.ts";
import { message } from "../../base/messages/message.ts";
import { TOOLS } from "../../tools/registry.ts";
import { asKept } from "../../tools/tracing/receipts/receipt.ts";
import { periodsOf } from "./digests/figures.ts";
import type { DigestKind } from "./digests/schedule.ts";
import type { JobRequest } from "./job.ts";

const INSTRUCTIONS = {
  weekly:
    "Task: the weekly digest. In at most 150 words, say what stood out in the past week, what is due in the next, and one thing worth doing.",
  monthly:
    "Task: the monthly digest. In at most 250 words, say how last month went against the usual one and why, then give three things to do.",
};

/** The job that writes a digest. Nobody is watching it, so it is offered no tool that writes. */
export function digestRequest(kind: DigestKind, today: IsoDate, force = false): JobRequest {
  const [{ from, to }] = periodsOf(kind, today);
  const weekly = [
    { tool: "spending_by_category", args: { date_from: from, date_to: to } },
    { tool: "upcoming_bills", args: { days_ahead: 7 } },
    { tool: "budget_status", args: {} },
  ];
  return {
    question: "",
    digest: { kind, force },
    brief: {
      id: `digest-${kind}`,
      kind: "digest",
      title: asKept(message("digest.title", { kind, to, month: from.slice(0, 7) })),
      instructions: `${INSTRUCTIONS[kind]} The results that you need follow; call other tools only to explain something in them.`,
      lookups: kind === "weekly" ? weekly : [{ tool: "monthly_review", args: {} }],
      tools: TOOLS.filter(({ writes }) => !writes).map(({ name }) => name),
      effort: 3,
    },
  };
}
