import { type Command, Option } from "commander";
import { runIfFree, runNow } from "../../host/daily-run/start.ts";
import { CRON_STEPS, STEPS } from "../../host/daily-run/steps.ts";
import type { Run } from "../../shared/actions/daily-run/run.ts";
import { type ScheduleStatus, scheduleStatus, shownRun } from "../../shared/actions/daily-run/status.ts";
import type { Outcome } from "../../shared/actions/daily-run/step.ts";
import { dateIn } from "../../shared/base/dates/dates.ts";
import { timeIn } from "../../shared/base/dates/time-of-day.ts";
import type { Message } from "../../shared/base/messages/message.ts";
import { oneLine } from "../../shared/base/text/words.ts";
import { COPY_NOTICE } from "../../shared/home/ports/restored-copy.ts";
import { addExamples } from "../flags.ts";
import { parseLimit } from "../limit.ts";
import { print, printJson, remark } from "../output.ts";
import { serverOrigin, withServices } from "../services.ts";

type Options = { due?: boolean; background?: boolean; json?: boolean };

const ENDINGS = {
  ok: "went well",
  failed: "had a step that failed",
  running: "is under way",
  interrupted: "was cut short",
};

/** `coach schedule`: the daily run. The web app's button and the server's clock both start `coach schedule run`. */
export default function addScheduleCommands(program: Command): void {
  const schedule = addExamples(program.command("schedule"), "status");
  addExamples(schedule.command("run"), "--due")
    .description("Do every step now, and fail if one does")
    .option("--due", "only what is due, as the server's clock does each hour")
    .addOption(new Option("--background", "for the server: fail only if no step can be run").hideHelp())
    .option("--json", "print JSON")
    .action(run);
  addExamples(schedule.command("status"), "--limit 10")
    .description("Show the last run step by step, and when the next is due")
    .option("--limit <runs>", "how many runs", parseLimit, 5)
    .option("--json", "print JSON")
    .action(status);
}

async function run({ due, background, json }: Options): Promise<void> {
  const ran = await withServices((services) =>
    due ? runIfFree(services, background ? CRON_STEPS : STEPS) : runNow(services, json ? undefined : printStep),
  );
  if (json) printJson(ran && shownRun(ran));
  else if (!ran) print("Another run is under way, and will do what is due.");
  else if (due) ran.steps.forEach(printStep);
  if (ran && !background) failWith(ran);
}

async function status({ limit, json }: { limit: number; json?: boolean }): Promise<void> {
  const [schedule, origin] = [await withServices((services) => scheduleStatus(services, limit)), await serverOrigin()];
  if (json) return printJson({ ...schedule, serverRunning: origin !== undefined });
  const when = ({ startedAt }: Pick<Run, "startedAt">) =>
    [dateIn, timeIn].map((format) => format(schedule.timeZone, new Date(startedAt))).join(" ");
  const [last, ...earlier] = schedule.runs;
  print(last ? `The last run, of ${when(last)}, ${ENDINGS[last.state]}.\n` : "There has been no run yet.");
  last?.steps.forEach(printStep);
  if (earlier.length > 0) print(`\nEarlier:\n${earlier.map((each) => `  ${when(each)}  ${each.state}`).join("\n")}`);
  print(`\n${whatIsNext(schedule, origin !== undefined)}`);
  if (schedule.isCopy) print(COPY_NOTICE);
}

function printStep({ status, title, summary }: Outcome & { title: Message | string }): void {
  print(`${status.padEnd(7)}  ${String(title).padEnd(14)}  ${oneLine(String(summary))}`);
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
