import { spawnSync } from "node:child_process";
import { productPath } from "../../../memory-sync/home.ts";
import { median } from "../../../shared/base/collections/statistics.ts";
import { COACH } from "../../support/home.ts";

const REPORT_PEAK = productPath("tests/bench/targets/report-peak.cjs");

/** The wall time of some work, in milliseconds. */
export async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The results of running some work so many times, one after the other. */
export async function repeat(runs, work) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await work(run));
  return results;
}

/** The median of one figure of some results. */
export function medianOf(results, figure) {
  return median(results.map((result) => result[figure]));
}

/** Runs a program from launch to exit. One that outlasts `options.timeout` is ended, and marked `isCutOff`. */
export function timeProgram(command, args, options = {}) {
  const start = performance.now();
  const stdio = ["ignore", "pipe", "pipe", "pipe"];
  const run = spawnSync(command, args, { stdio, encoding: "utf8", killSignal: "SIGKILL", ...options });
  const ms = performance.now() - start;
  if (run.error?.code === "ETIMEDOUT") return { ms: options.timeout, isCutOff: true };
  if (run.status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${run.error ?? run.stderr}`);
  return { ms, stdout: run.stdout, peakBytes: Number(run.output[3]) };
}

/** Runs the built `coach` on a home, and gives its time, its output and its peak memory. */
export function timeCoach(home, ...args) {
  return timeProgram(process.execPath, ["--require", REPORT_PEAK, COACH, ...args], { env: home.env });
}
