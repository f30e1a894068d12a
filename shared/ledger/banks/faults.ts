import { UserError } from "../../base/errors/user-error.ts";

/** The access has ended, and only the user can give it again. */
export function consentEnded(cause: string): UserError {
  return new UserError("bank_consent", cause);
}

/** The service or the bank did not deliver. */
export function bankFault(cause: string): UserError {
  return new UserError("bank_failed", cause);
}

/** The user left the bank's page without consenting. */
export function consentRefused(cause: string): UserError {
  return new UserError("bank_refused", `No consent was given: ${cause}`);
}

/** Whether something thrown is a `UserError` with this code. */
export function hasCode(error: unknown, code: string): boolean {
  return error instanceof UserError && error.code === code;
}
