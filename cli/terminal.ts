import { createInterface } from "node:readline/promises";
import { userError } from "../shared/base/errors/user-error.ts";
import { printable } from "./output.ts";

/** Whether a person can both read the output and type an answer. */
export function isTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** Refuses a command, such as `coach memory accept`, that a script or an agent must not run. */
export function requireTerminal(command: string): void {
  if (isTerminal()) return;
  throw userError("needs_terminal.command", { command });
}

/** Asks the user to type a word, and refuses to go on after any other answer, Ctrl-C or Ctrl-D. */
export async function confirmByTyping(word: string, question: string): Promise<void> {
  const lines = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await new Promise<string>((resolve) => {
    lines.once("close", () => resolve(""));
    lines.question(printable(`${question} Type ${word} to confirm: `)).then(resolve, () => resolve(""));
  });
  lines.close();
  if (answer.trim().toLowerCase() !== word.toLowerCase()) throw userError("not_confirmed.typed");
}
