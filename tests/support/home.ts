import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { productPath } from "../../memory-sync/home.ts";

export const TODAY = "2026-12-25";
export const COACH = productPath("bin", "coach.js");

/** An empty home in a scratch folder, and the built `coach` command pointed at it. Call `remove` when done. */
export function makeHome(extraEnv = {}, program = COACH) {
  const folder = mkdtempSync(join(tmpdir(), "coach-test-"));
  const root = join(folder, "home");
  // Nothing of the developer's own (keys, logins, a real home) reaches the product.
  const { PATH, SystemRoot } = process.env;
  const env = {
    PATH,
    SystemRoot,
    HOME: folder,
    USERPROFILE: folder,
    TZ: "UTC",
    LANG: "en_US.UTF-8",
    COACH_HOME: root,
    COACH_TODAY: TODAY,
    COACH_KEYCHAIN: "off",
    ...extraEnv,
  };

  /** Runs `coach`, and gives its exit code and output whether or not it succeeds. */
  const run = (args, { input = "", env: more = {} } = {}) =>
    new Promise((resolve) => {
      const options = { env: { ...env, ...more }, cwd: folder, maxBuffer: 2 ** 28 };
      const child = execFile(process.execPath, [program, ...args], options, (error, stdout, stderr) =>
        resolve({ code: error ? (error.code ?? 1) : 0, stdout, stderr }),
      );
      child.stdin.on("error", () => {}).end(input);
    });

  /** Runs `coach`, which must succeed, and gives its stdout. */
  const coach = async (...args) => {
    const { code, stdout, stderr } = await run(args);
    if (code !== 0) throw new Error(`coach ${args.join(" ")} failed: ${stderr}`);
    return stdout;
  };

  /** Writes a file under the scratch folder (the home is its `home/`), and gives its path. */
  const write = (name, content) => {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };

  return {
    program,
    folder,
    root,
    env,
    run,
    coach,
    write,
    json: async (...args) => JSON.parse(await coach(...args, "--json")),
    remove: () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** A home that is removed when the current test ends. */
export function scratchHome(extraEnv = {}, program = COACH) {
  const home = makeHome(extraEnv, program);
  onTestFinished(home.remove);
  return home;
}
