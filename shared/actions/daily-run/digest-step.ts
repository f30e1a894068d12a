import { digestRequest } from "../../coach/agent/digest.ts";
import { type DigestKind, whyNotDue } from "../../coach/agent/digests/schedule.ts";
import type { JobEvent } from "../../coach/agent/events.ts";
import type { JobRequest } from "../../coach/agent/job.ts";
import { DIGEST_KINDS } from "../../home/database/coach-tables.ts";
import type { Services } from "../../view/household/load.ts";
import { done, type Outcome, type Step, skipped } from "./step.ts";

/** Runs a job to its end and gives its events, or null if another digest is being written. */
export type DigestWriter = (services: Services, request: JobRequest) => Promise<JobEvent[] | null>;

const WORST_FIRST = ["failed", "warning", "ok"] as const;

/** The daily run's step that writes each digest that is turned on and due. Hourly, so that a missed one is caught up. */
export function digestStep(write: DigestWriter): Step<Services> {
  return {
    name: "digests",
    title: "Digests",
    hourly: true,
    async run(services) {
      const view = await services.view();
      const wanted = DIGEST_KINDS.filter((kind) => view.config.coach[`schedule_${kind}`]);
      if (wanted.length === 0)
        return skipped("Turned off. `coach.schedule_weekly` and `coach.schedule_monthly` turn them on.");
      const outcomes: Outcome[] = [];
      for (const kind of wanted) {
        const reason = await whyNotDue(services.db, view, kind);
        if (reason) outcomes.push(skipped(reason));
        else outcomes.push(outcomeOf(kind, await write(services, digestRequest(kind, view.today))));
      }
      return {
        status: WORST_FIRST.find((status) => outcomes.some((each) => each.status === status)) ?? "skipped",
        summary: [...new Set(outcomes.map(({ summary }) => summary))].join(" "),
      };
    },
  };
}

function outcomeOf(kind: DigestKind, events: JobEvent[] | null): Outcome {
  if (!events) return skipped(`The ${kind} digest waits for the one that is being written.`);
  const said = events.flatMap((event) => (event.type === "error" || event.type === "notice" ? event.data : []));
  const last = said.at(-1);
  if (last?.code === "not_due") return skipped(`The ${kind} digest has just been made.`);
  if (!events.some((event) => event.type === "done" && event.data.status === "answered"))
    return { status: "failed", summary: `The ${kind} digest was not written. ${last?.message ?? ""}`.trim() };
  const written = `The ${kind} digest is written.`;
  const lack = said.find(({ code }) => code === "figures_only");
  return lack ? { status: "warning", summary: `${written} ${lack.message}` } : done(written);
}
