import { knownFault } from "../shared/base/errors/storage-faults.ts";
import { causesOf, messageOf } from "../shared/base/errors/user-error.ts";
import { printable } from "./output.ts";

const VISUAL_CPP =
  "The likely cause is a missing or outdated Microsoft Visual C++ runtime. Install the latest one for x64, then try again: https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist";

/** Prints why a command failed, and makes the process exit non-zero. */
export function reportFailure(error: unknown): void {
  const causes = causesOf(error);
  const known = knownFault(error);
  // The innermost cause says what happened; the outer ones may quote a whole query.
  console.error(printable(known ? known.message : `Unexpected failure: ${messageOf(causes.at(-1) ?? error)}`));
  if (process.platform === "win32" && causes.some(isNativeFailure)) console.error(VISUAL_CPP);
  if (process.env.COACH_DEBUG) console.error(error);
  process.exitCode = 1;
}

// Node cannot load libSQL, or Miniflare cannot start workerd.
function isNativeFailure({ code }: NodeJS.ErrnoException): boolean {
  return code === "ERR_DLOPEN_FAILED" || code === "ERR_RUNTIME_FAILURE";
}
