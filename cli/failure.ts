import { knownFault } from "../shared/errors/storage-faults.ts";
import { causesOf, messageOf } from "../shared/errors/user-error.ts";
import { printable } from "./output.ts";

/** Prints why a command failed, and makes the process exit non-zero. */
export function reportFailure(error: unknown): void {
  const causes = causesOf(error);
  const known = knownFault(error);
  // The innermost cause says what happened; the outer ones may quote a whole query.
  console.error(printable(known ? known.message : `Unexpected failure: ${messageOf(causes.at(-1) ?? error)}`));
  if (process.env.COACH_DEBUG) console.error(error);
  process.exitCode = 1;
}
