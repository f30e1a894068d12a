import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { productPath } from "../../../memory-sync/home.ts";
import { newHome } from "./homes.ts";
import { timeProgram } from "./timing.ts";

// The last release that runs on Node 20.
const VERSION = "26.9.0";
// Its SQLite is compiled for one Node, which can take minutes, so it is kept between runs.
const FOLDER = join(
  envPaths("household-coach-bench", { suffix: "" }).cache,
  `actual-${VERSION}-node-${process.versions.modules}`,
);

/** Actual importing a file's rows into a new budget, then the same rows again: a process each, as for `coach`. */
export function timeActual({ rows, sumMinor }, timeout) {
  if (!install()) return { first: null, again: null };
  const home = newHome();
  const parsed = rows.map(({ date, amountMinor, description }) => ({
    date,
    amount: amountMinor,
    payee_name: description,
  }));
  const args = [productPath("tests/bench/targets/actual-import.js"), FOLDER, home.folder];
  args.push(home.write("rows.json", JSON.stringify(parsed)));

  const take = () => {
    const run = timeProgram(process.execPath, args, { env: home.env, timeout, maxBuffer: 2 ** 30 });
    if (!run.isCutOff) assert.equal(Number(run.stdout.trim().split("\n").at(-1)), sumMinor);
    return run;
  };
  const first = take();
  return { first, again: first.isCutOff ? null : take() };
}

function install() {
  const done = join(FOLDER, "installed");
  if (existsSync(done)) return true;
  console.log(`Installing @actual-app/api ${VERSION} in ${FOLDER}…`);
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(
    join(FOLDER, "package.json"),
    JSON.stringify({ private: true, allowScripts: { "better-sqlite3": true } }),
  );
  const command = `npm install --no-audit --no-fund @actual-app/api@${VERSION}`;
  if (spawnSync(command, { cwd: FOLDER, shell: true, stdio: "inherit" }).status !== 0) return false;
  writeFileSync(done, "");
  return true;
}
