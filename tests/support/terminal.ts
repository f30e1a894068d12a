import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { COACH } from "./home.ts";

// Node cannot open a pseudo-terminal. The shell gives it a width, without which prompts wrap at every letter.
const UNDER_PTY = `import os, pty, sys
sys.exit(os.waitstatus_to_exitcode(pty.spawn(["sh", "-c", 'stty cols 200 rows 50; exec "$@"', "sh", *sys.argv[1:]])))`;

/** Whether this machine can run `atTerminal`. */
export const hasTerminal = spawnSync("python3", ["-c", "import pty"]).status === 0;

/**
 * Runs `coach` in a home under a real pseudo-terminal. Each of `answers` is `[prompt, line]`: the line is typed once
 * the prompt's text has appeared. Gives the exit code and all that the screen showed.
 */
export async function atTerminal(home, args, answers = []) {
  const child = spawn("python3", ["-c", UNDER_PTY, process.execPath, COACH, ...args], {
    env: home.env,
    cwd: home.folder,
    timeout: 100_000,
  });
  const waiting = [...answers];
  let screen = "";
  let answeredUpTo = 0;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
    if (waiting.length === 0 || !screen.includes(waiting[0][0], answeredUpTo)) return;
    answeredUpTo = screen.length;
    child.stdin.write(`${waiting.shift()[1]}\r`);
  });
  const [code] = await once(child, "close");
  return { code, screen, output: stripVTControlCharacters(screen).replaceAll("\r", "") };
}
