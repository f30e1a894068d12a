import { transactions } from "../../base/messages/en/transactions.ts";

/** A reason for a category. Its sentence is the message `why.REASON`, so a new reason is a new line there. */
export type Reason = {
  [Code in keyof typeof transactions]: Code extends `why.${infer Name}` ? Name : never;
}[keyof typeof transactions];

/** Each reason with its English text. */
export const REASONS = Object.fromEntries(
  Object.entries(transactions).flatMap(([code, text]) => (code.startsWith("why.") ? [[code.slice(4), text]] : [])),
);
