import { storedMessage } from "../../analysis/alerts/wording.ts";
import { addDays } from "../../base/dates/dates.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import { dueDayOf, listRuns, type Run, type StoredStep } from "./run.ts";

type RunState = "running" | "interrupted" | "failed" | "ok";

export type ScheduleStatus = Awaited<ReturnType<typeof scheduleStatus>>;

/** The schedule, and its latest runs, newest first. */
export async function scheduleStatus(ports: Ports, count: number) {
  const { config, isCopy } = await ports.sidecar.readHome();
  const [dueDay, { timeZone }] = await Promise.all([dueDayOf(ports), loadSettings(ports)]);
  // Asked on both sides of the read, so that a run which starts or ends meanwhile is not taken for a dead one.
  const wasActive = await ports.sidecar.isDailyRunActive();
  const runs = await listRuns(ports.db);
  const isActive = wasActive || (runs[0]?.finishedAt === null && (await ports.sidecar.isDailyRunActive()));
  const isDue = !runs.some(({ date, finishedAt }) => date === dueDay && finishedAt);
  return {
    ...config.schedule,
    timeZone,
    isCopy,
    isDue,
    nextDay: isDue ? dueDay : addDays(dueDay, 1),
    runs: runs.slice(0, count).map((run, index) => shownRun(run, isActive && index === 0)),
  };
}

/** A run as the owner reads it. One that is not finished, and that no process is working on, was cut short. */
export function shownRun(run: Run, isActive = false) {
  const hasFailed = run.steps.some(({ status }) => status === "failed");
  const state: RunState = run.finishedAt ? (hasFailed ? "failed" : "ok") : isActive ? "running" : "interrupted";
  const steps = run.steps.map(({ said, ...step }: StoredStep) => ({
    ...step,
    title: storedMessage(step.title, "title", said),
    summary: storedMessage(step.summary, "summary", said),
  }));
  return { ...run, steps, state };
}
