import { scheduleStatus } from "../../shared/actions/daily-run/status.ts";
import { dateIn, daysBetween } from "../../shared/base/dates/dates.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";
import type { Ports } from "../../shared/home/ports/ports.ts";

// A laptop that stays shut over a weekend has nothing wrong with it.
const DAYS_WITHOUT_A_RUN = 3;

/** What `coach doctor` says of the daily run. */
export async function checkSchedule(ports: Ports): Promise<Verdict> {
  const { enabled, nextDay, isDue, runs, timeZone } = await scheduleStatus(ports, 1);
  const [last] = runs;
  const day = last && dateIn(timeZone, new Date(last.startedAt));
  const keepRunning = "`coach service install` keeps the server running; `coach schedule run` does one now.";
  const failed = last?.steps.find(({ status }) => status === "failed");
  if (last && failed)
    return ["problem", `${failed.title} failed in the run of ${day}: ${failed.summary} Then: \`coach schedule run\`.`];
  if (!enabled) return ["note", "The daily run is off. `coach config set schedule.enabled true` turns it on."];
  if (!last) return ["note", `There has been no daily run yet. ${keepRunning}`];
  if (last.state === "running") return ["ok", "A run is under way."];
  if (last.state === "interrupted") return ["note", `The run of ${day} was cut short. ${keepRunning}`];
  if (isDue && daysBetween(last.date, nextDay) > DAYS_WITHOUT_A_RUN)
    return ["note", `The last run was on ${day}. ${keepRunning}`];
  return ["ok", `The run of ${day} went well.`];
}
