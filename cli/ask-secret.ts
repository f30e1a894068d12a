import { text } from "node:stream/consumers";
import { password } from "@clack/prompts";
import type { Opener } from "../memory-sync/backup/encryption.ts";
import { userError } from "../shared/base/errors/user-error.ts";
import { isTerminal } from "./terminal.ts";

/** A backup's key or passphrase, typed unseen or piped in. */
export async function askSecret(
  kind: Opener["kind"],
  prompt = kind === "key" ? "Recovery key" : "Passphrase",
): Promise<string> {
  const piped = process.stdin.isTTY ? "" : (await text(process.stdin)).replace(/\r?\n$/, "");
  const answer = isTerminal() ? await password({ message: prompt }) : piped;
  if (typeof answer === "string" && answer !== "") return answer;
  throw userError("missing_key.backup", { kind });
}
