import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer, text } from "node:stream/consumers";
import { diskFull } from "../../../shared/base/errors/storage-faults.ts";
import type { UserError } from "../../../shared/base/errors/user-error.ts";
import { userError } from "../../../shared/base/errors/user-error.ts";
import type { Message } from "../../../shared/base/messages/message.ts";
import { oneLine, shorten } from "../../../shared/base/text/words.ts";
import { errorCode } from "../../files.ts";
import type { Home } from "../../home.ts";
import { gitPath, resetRepository } from "./repository.ts";

// Git for Windows understands this path too.
const NOTHING = "/dev/null";

const NO_ROOM = /No space left|Out of diskspace|quota exceeded|File too large/i;

const OVERRIDES = [
  `core.hooksPath=${NOTHING}`,
  `core.attributesFile=${NOTHING}`,
  `core.excludesFile=${NOTHING}`,
  "core.fsmonitor=",
  "protocol.allow=never",
].flatMap((setting) => ["-c", setting]);

/** Runs git on the history, and gives its output. Hold the lock. */
export async function git(home: Home, args: string[], input?: Uint8Array | string): Promise<Buffer> {
  const { code, output, complaint } = await tryGit(home, args, input);
  if (code !== 0 && NO_ROOM.test(complaint)) throw diskFull();
  if (code !== 0) throw damagedHistory(home, `git ${args[0]}: ${shorten(oneLine(complaint), 200)}`);
  return output;
}

/** Like `git`, but gives the exit code instead of throwing, as for a merge that may conflict. */
export function tryGit(home: Home, args: string[], input?: Uint8Array | string) {
  resetRepository(home);
  return run(home, args, input);
}

/** Refuses to go on without git. It touches no repository. */
export async function requireGit(home: Home): Promise<void> {
  // macOS has a stand-in that fails until its developer tools are installed.
  if ((await run(home, ["--version"])).code !== 0) throw missingGit();
}

export function damagedHistory(home: Home, cause: Message | string): UserError {
  return userError("history_failed.damaged", { cause, path: gitPath(home) });
}

async function run(home: Home, args: string[], input: Uint8Array | string = "") {
  const child = spawn("git", ["--no-pager", ...OVERRIDES, ...args], {
    cwd: home.root,
    env: environmentOf(home),
    windowsHide: true,
  });
  try {
    await once(child, "spawn");
  } catch (error) {
    throw errorCode(error) === "ENOENT" ? missingGit() : error;
  }
  // A git that stops reading has failed, and its exit code says so.
  child.stdin.on("error", () => {}).end(input);
  const [output, complaint, [code, signal]] = await Promise.all([
    buffer(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (signal === "SIGXFSZ") throw diskFull();
  if (code !== 0 && /xcode-select|xcrun/.test(complaint)) throw missingGit();
  return { code: code as number | null, output, complaint };
}

// Git inherits almost nothing: no GIT_* variable of the user's, and no HOME in which to find their settings.
function environmentOf(home: Home): NodeJS.ProcessEnv {
  return {
    PATH: home.env.PATH ?? process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    LC_ALL: "C",
    GIT_DIR: gitPath(home),
    GIT_WORK_TREE: home.memory,
    GIT_CONFIG_GLOBAL: NOTHING,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_ATTR_NOSYSTEM: "1",
    GIT_NO_REPLACE_OBJECTS: "1",
  };
}

function missingGit(): UserError {
  return userError("git_missing.history", { platform: process.platform });
}
