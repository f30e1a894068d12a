import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { minorToDecimal } from "../../../shared/base/money/amount.ts";
import { runsHledger } from "../../support/hledger.ts";
import { timeProgram } from "./timing.ts";

const RULES = "skip 1\nfields date, description, amount\naccount1 assets:main\n";

/** hledger's shortest way from a CSV to a report: one process, no journal written, no category rules. */
export function timeHledger({ path, sumMinor }, timeout) {
  if (!runsHledger) return null;
  writeFileSync(`${path}.rules`, RULES);
  const env = { PATH: process.env.PATH, LC_ALL: "C.UTF-8" };
  const run = timeProgram("hledger", ["-f", path, "balance"], { env, timeout });
  if (!run.isCutOff) assert(run.stdout.includes(`${minorToDecimal(sumMinor, "USD")}  assets:main`), run.stdout);
  return run;
}
