import { joined } from "../../analysis/alerts/wording.ts";
import { message } from "../../base/messages/message.ts";
import { digestRequest } from "../../coach/agent/digest.ts";
import { type DigestKind, whyNotDue } from "../../coach/agent/digests/schedule.ts";
import type { JobEvent } from "../../coach/agent/events.ts";
import type { JobRequest } from "../../coach/agent/job.ts";
import { DIGEST_KINDS } from "../../home/database/coach-tables.ts";
import type { Services } from "../../view/household/load.ts";
import { type Outcome, type Step, skipped } from "./step.ts";

/** Runs a job to its end and gives its events, or null if another digest is being written. */
export type DigestWriter = (services: Services, request: JobRequest) => Promise<JobEvent[] | null>;

const WORST_FIRST = ["failed", "warning", "ok"] as const;

/** The daily run's step that writes each digest that is turned on and due. Hourly, so that a missed one is caught up. */
export function digestStep(write: DigestWriter): Step<Services> {
  return {
    name: "digests",
    title: message("step.digests"),
    hourly: true,
    async run(services) {
      const view = await services.view();
      const wanted = DIGEST_KINDS.filter((kind) => view.config.coach[`schedule_${kind}`]);
      if (wanted.length === 0) return skipped(message("step.digests.off"));
      const outcomes: Outcome[] = [];
      for (const kind of wanted) {
        const reason = await whyNotDue(services.db, view, kind);
        if (reason) outcomes.push(skipped(reason));
        else outcomes.push(outcomeOf(kind, await write(services, digestRequest(kind, view.today))));
      }
      return {
        status: WORST_FIRST.find((status) => outcomes.some((each) => each.status === status)) ?? "skipped",
        summary: joined([...new Map(outcomes.map(({ summary }) => [String(summary), summary])).values()]),
      };
    },
  };
}

function outcomeOf(kind: DigestKind, events: JobEvent[] | null): Outcome {
  const told = (outcome: string) => message("step.digests.outcome", { kind, outcome });
  if (!events) return skipped(told("busy"));
  const said = events.flatMap((event) => (event.type === "error" || event.type === "notice" ? event.data : []));
  const last = said.at(-1);
  if (last?.code === "not_due") return skipped(told("not_due"));
  if (!events.some((event) => event.type === "done" && event.data.status === "answered"))
    return { status: "failed", summary: joined([told("failed"), last?.message]) };
  const lack = said.find(({ code }) => code === "figures_only");
  return { status: lack ? "warning" : "ok", summary: joined([told("written"), lack?.message]) };
}
