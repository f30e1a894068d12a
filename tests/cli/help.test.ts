import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { completions } from "../../cli/completion.ts";
import { buildProgram } from "../../cli/program.ts";
import { productPath } from "../../memory-sync/home.ts";
import { allCommands, coachWordsOf, refusalOf } from "../support/commands.ts";
import { COACH, scratchHome } from "../support/home.ts";
import { findProgram } from "../support/programs.ts";
import { atTerminal, hasTerminal } from "../support/terminal.ts";

async function refusalsAmong(lines) {
  const refusals = [];
  for (const line of new Set(lines)) {
    const words = coachWordsOf(line);
    const refusal = words && (await refusalOf(words));
    if (refusal) refusals.push(`${line} → ${refusal}`);
  }
  return refusals;
}

test("every command's help has an example, and every example is a valid command", async () => {
  const commands = await allCommands();
  expect(commands.filter(({ examples }) => examples.length === 0).map(({ path }) => path)).toEqual([]);
  expect(await refusalsAmong(commands.flatMap(({ examples }) => examples))).toEqual([]);
  expect(await refusalOf(["spending", "--no-such-flag"])).toContain("unknown option");
});

test("every command that the manual shows is valid", async () => {
  const pages = [
    "README.md",
    "CONTRIBUTING.md",
    ...readdirSync(productPath("docs"), { recursive: true }).map((name) => `docs/${name}`),
  ];
  const lines = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) => [...readFileSync(productPath(page), "utf8").matchAll(/```sh\n(.*?)```/gs)])
    .flatMap(([, block]) => block.replaceAll("\\\n", " ").split("\n"));
  expect(lines.length).toBeGreaterThan(100);
  expect(await refusalsAmong(lines)).toEqual([]);
});

test.each([
  ["", "safe", ["safe-to-spend"]],
  ["budget", "su", ["suggest"]],
  ["spending", "--time", ["--timeframe"]],
  ["spending --timeframe", "last", ["last_7_days", "last_month"]],
  ["import --account list", "--dry", ["--dry-run"]],
  ["import", "", []],
  ["completion", "f", ["fish"]],
])("after `coach %s`, %j completes to %j", async (typed, start, expected) => {
  expect(completions(await buildProgram(), typed.split(" ").filter(Boolean), start)).toEqual(expected);
});

// Each shell completes `coach spending --time` through the printed script. zsh's own widgets need a terminal.
const SHELL_RUNS = {
  bash: 'source <(coach completion bash); COMP_WORDS=(coach spending --time); COMP_CWORD=2; _coach; echo "$COMPREPLY"',
  zsh: "compdef() {}; compadd() { print -l -- $found }; source <(coach completion zsh); words=(coach spending --time) CURRENT=3 PREFIX=--time _coach",
  fish: "coach completion fish | source; complete -C 'coach spending --time'",
};

for (const [shell, script] of Object.entries(SHELL_RUNS)) {
  test.skipIf(process.platform === "win32" || !findProgram(shell))(`${shell} completes a flag`, () => {
    const { write, env, folder } = scratchHome();
    chmodSync(write("bin/coach", `#!/bin/sh\nexec "${process.execPath}" "${COACH}" "$@"\n`), 0o700);
    const options = { env: { ...env, PATH: join(folder, "bin") + delimiter + env.PATH }, encoding: "utf8" };
    expect(execFileSync(shell, ["-c", script], options).trim()).toBe("--timeframe");
  });
}

test.skipIf(!hasTerminal)("a prompt has colours, unless NO_COLOR is set", async () => {
  const hasColour = async (env) => {
    const { screen } = await atTerminal(
      scratchHome({ TERM: "xterm-256color", ...env }),
      ["secret", "set", "openai_api_key"],
      [["openai_api_key", "key"]],
    );
    return /\[(3|9)[0-7]m/.test(screen);
  };
  expect(await Promise.all([hasColour({}), hasColour({ NO_COLOR: "1" })])).toEqual([true, false]);
});
