import { messageOf, UserError } from "../../base/errors/user-error.ts";
import { type Message, sentences } from "../../base/messages/message.ts";

// What a sync does about a fault depends on its code:
// - `bank_consent`: the access has ended, and only the user can give it again.
// - `bank_refused`: the user left the bank's page without consenting.
// - `bank_limit`: no more calls are allowed for now.
// - `bank_failed`, or any other: the service or the bank did not deliver.

/** Whether something thrown is a `UserError` with this code. */
export function hasCode(error: unknown, code: string): boolean {
  return error instanceof UserError && error.code === code;
}

/** The message of anything thrown. */
export function saidBy(error: unknown): Message | string {
  return error instanceof UserError ? error.said : messageOf(error);
}

/** The distinct messages joined as one, or null if there are none. */
export function inTurn(messages: Message[]): Message | null {
  const distinct = new Map(messages.map((each) => [String(each), each]));
  return distinct.size > 0 ? sentences(...distinct.values()) : null;
}

/** A link's `problem` as it is stored. The web app shows that text too, so it names no command. */
export function storedProblem(said: Message | null): string | null {
  return said?.words({ numbers: "en-GB", dates: "en-GB" }) ?? null;
}
