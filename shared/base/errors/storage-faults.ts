import { causesOf, UserError, userError } from "./user-error.ts";

// SQLite calls some writes that find no room, and any past a quota, plain I/O errors.
const NO_ROOM = /^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMOPEN|SHMSIZE))$/;
const DAMAGE = /^(SQLITE_CORRUPT|SQLITE_NOTADB|bad_database)/;

/** Whether a write failed for lack of room. */
export function isDiskFull(error: unknown): boolean {
  return codesOf(error).some((code) => NO_ROOM.test(code));
}

/** Whether the database's file is not what was written. */
export function isDamage(error: unknown): boolean {
  return codesOf(error).some((code) => DAMAGE.test(code));
}

/** The error for a write that found no room. */
export function diskFull(): UserError {
  return userError("disk_full.write");
}

/** The `UserError` that explains anything thrown, or undefined if it is a bug. */
export function knownFault(error: unknown): UserError | undefined {
  const known = causesOf(error).find((cause) => cause instanceof UserError);
  if (known) return known;
  if (isDiskFull(error)) return diskFull();
  if (!isDamage(error)) return undefined;
  // No path: a request meets this before its caller is known.
  return userError("bad_database.unnamed");
}

function codesOf(error: unknown): string[] {
  return causesOf(error).flatMap((cause) => ["code", "extendedCode"].map((key) => String(Reflect.get(cause, key))));
}
