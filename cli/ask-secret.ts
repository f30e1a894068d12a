import { text } from "node:stream/consumers";
import { UserError } from "../shared/base/errors/user-error.ts";
import { isTerminal } from "./terminal.ts";

/** A backup's key or passphrase, typed unseen or piped in. */
export async function askSecret(name: string): Promise<string> {
  const { password } = await import("@clack/prompts");
  const piped = process.stdin.isTTY ? "" : (await text(process.stdin)).replace(/\r?\n$/, "");
  const answer = isTerminal() ? await password({ message: name }) : piped;
  if (typeof answer === "string" && answer !== "") return answer;
  throw new UserError(
    "missing_key",
    `The backup's ${name.toLowerCase()} is needed. Type it at a terminal, or pipe it in.`,
  );
}
