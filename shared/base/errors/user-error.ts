/** A fault that the user can mend. Its message names the cause and the way out, and is shown as it is. */
export class UserError extends Error {
  override readonly name = "UserError";
  /** A stable snake_case word for programs, such as `unknown_account`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error followed by its causes: drivers wrap the one that matters. */
export function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
