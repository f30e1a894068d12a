import type { Run } from "../../shared/actions/daily-run/run.ts";
import { type ScheduleStatus, scheduleStatus, stateOf } from "../../shared/actions/daily-run/status.ts";
import { dateIn } from "../../shared/base/dates/dates.ts";
import { timeIn } from "../../shared/base/dates/time-of-day.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import type { StepRecord } from "../../shared/home/database/run-tables.ts";
import { COPY_NOTICE } from "../../shared/home/ports/restored-copy.ts";
import { print, printJson, remark } from "../output.ts";
import { serverOrigin, withServices } from "../services.ts";

interface Options {
  due?: boolean;
  background?: boolean;
  json?: boolean;
}

const ENDINGS = {
  ok: "went well",
  failed: "had a step that failed",
  running: "is under way",
  interrupted: "was cut short",
};

export async function run({ due, background, json }: Options): Promise<void> {
  const { runIfFree, runNow } = await import("../../host/daily-run/start.ts");
  const { CRON_STEPS, STEPS } = await import("../../host/daily-run/steps.ts");
  const ran = await withServices((services) =>
    due ? runIfFree(services, background ? CRON_STEPS : STEPS) : runNow(services, json ? undefined : printStep),
  );
  if (json) printJson(ran && { ...ran, state: stateOf(ran) });
  else if (!ran) print("Another run is under way, and will do what is due.");
  else if (due) ran.steps.forEach(printStep);
  if (ran && !background) failWith(ran);
}

export async function status({ limit, json }: { limit: number; json?: boolean }): Promise<void> {
  const [schedule, origin] = [await withServices((services) => scheduleStatus(services, limit)), await serverOrigin()];
  if (json) return printJson({ ...schedule, serverRunning: origin !== undefined });
  const when = ({ startedAt }: Run) =>
    [dateIn, timeIn].map((format) => format(schedule.timeZone, new Date(startedAt))).join(" ");
  const [last, ...earlier] = schedule.runs;
  print(last ? `The last run, of ${when(last)}, ${ENDINGS[last.state]}.\n` : "There has been no run yet.");
  last?.steps.forEach(printStep);
  if (earlier.length > 0) print(`\nEarlier:\n${earlier.map((each) => `  ${when(each)}  ${each.state}`).join("\n")}`);
  print(`\n${whatIsNext(schedule, origin !== undefined)}`);
  if (schedule.isCopy) print(COPY_NOTICE);
}

function printStep({ status, title, summary }: StepRecord): void {
  print(`${status.padEnd(7)}  ${title.padEnd(14)}  ${oneLine(summary)}`);
}

function failWith({ steps }: Run): void {
  const failed = steps.filter(({ status }) => status === "failed");
  for (const { title, summary } of failed) remark(`${title} failed: ${summary}`);
  if (failed.length > 0) process.exitCode = 1;
}

function whatIsNext({ enabled, isDue, nextDay, hour, timeZone }: ScheduleStatus, isServed: boolean): string {
  if (!enabled) return "schedule.enabled is off, so only `coach schedule run` starts a run.";
  const next = isDue ? "A run is due." : `The next is due on ${nextDay} from ${hour}:00 (${timeZone}).`;
  return isServed ? next : `${next} It needs the server: \`coach service install\` keeps one running.`;
}
