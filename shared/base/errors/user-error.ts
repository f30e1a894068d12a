import { type Code, type Message, message, type Values } from "../messages/message.ts";

/** A fault that the user can mend. What it says names the cause and the way out. */
export class UserError extends Error {
  override readonly name = "UserError";
  /** A stable snake_case word for programs: `bad_amount` for the message `bad_amount.more_than_owed`. */
  readonly code: string;
  /** `message` as data, for wording it in the web app or for a model. */
  readonly said: Message;

  /** `code` is given only for an error that is passed on in other words. */
  constructor(said: Message, code = said.code.replace(/\..*/, "")) {
    super(String(said));
    this.said = said;
    this.code = code;
  }

  /** The same error in other words, such as with the file that it was met in. */
  reworded(said: Message): UserError {
    return new UserError(said, this.code);
  }
}

/** The error for a message of the catalogue. */
export function userError<Each extends Code>(code: Each, ...values: Values<Each>): UserError {
  return new UserError(message(code, ...values));
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error followed by its causes: drivers wrap the one that matters. */
export function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
