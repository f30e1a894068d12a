import { scheduleStatus } from "../../shared/actions/daily-run/status.ts";
import { dateIn, daysBetween } from "../../shared/base/dates/dates.ts";
import type { Verdict } from "../../shared/base/errors/health.ts";
import { message } from "../../shared/base/messages/message.ts";
import type { Ports } from "../../shared/home/ports/ports.ts";

// A laptop that stays shut over a weekend has nothing wrong with it.
const DAYS_WITHOUT_A_RUN = 3;

/** What `coach doctor` says of the daily run. */
export async function checkSchedule(ports: Ports): Promise<Verdict> {
  const { enabled, nextDay, isDue, runs, timeZone } = await scheduleStatus(ports, 1);
  const [last] = runs;
  const day = last ? dateIn(timeZone, new Date(last.startedAt)) : "";
  const missed = (why: string): Verdict => ["note", message("doctor.run_missed", { why, day })];
  const failed = last?.steps.find(({ status }) => status === "failed");
  if (failed) return ["problem", message("doctor.run_failed", { step: failed.title, day, summary: failed.summary })];
  if (!enabled) return ["note", message("doctor.run_off")];
  if (!last) return missed("never");
  if (last.state === "running") return ["ok", message("doctor.run_under_way")];
  if (last.state === "interrupted") return missed("interrupted");
  if (isDue && daysBetween(last.date, nextDay) > DAYS_WITHOUT_A_RUN) return missed("late");
  return ["ok", message("doctor.run_well", { day })];
}
