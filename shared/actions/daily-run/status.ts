import { addDays } from "../../base/dates/dates.ts";
import type { Ports } from "../../home/ports/ports.ts";
import { loadSettings } from "../../ledger/settings/load-settings.ts";
import { dueDayOf, listRuns, type Run } from "./run.ts";

export type RunState = "running" | "interrupted" | "failed" | "ok";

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
    runs: runs.slice(0, count).map((run, index) => ({ ...run, state: stateOf(run, isActive && index === 0) })),
  };
}

/** How a run stands. One that is not finished and not in any process's hands was cut short. */
export function stateOf({ finishedAt, steps }: Run, isActive = false): RunState {
  if (!finishedAt) return isActive ? "running" : "interrupted";
  return steps.some(({ status }) => status === "failed") ? "failed" : "ok";
}
