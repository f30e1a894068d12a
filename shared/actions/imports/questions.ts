import type { UserError } from "../../base/errors/user-error.ts";
import { type Message, message } from "../../base/messages/message.ts";
import { AccountQuestion } from "../../ledger/importing/account-question.ts";
import { FileError } from "../../ledger/statements/file-error.ts";
import type { Answers } from "./answers.ts";

/** A question on a file, with a button for each option. `asks` names an answer that may be typed instead. */
export interface Question {
  cause: Message;
  options: { label: Message | string; answer: Answers }[];
  asks?: "account" | "currency";
  /** The default for the typed answer. */
  suggestion?: string;
}

const option = (label: Message | string, answer: Answers) => ({ label, answer });

/** The question for each error code that an answer can clear. */
const QUESTIONS: Record<string, Omit<Question, "cause">> = {
  ambiguous_decimal: {
    options: [
      option(message("answer.point"), { decimal: "point" }),
      option(message("answer.comma"), { decimal: "comma" }),
    ],
  },
  ambiguous_sign: {
    options: [
      option(message("answer.spent"), { spending_sign: "positive" }),
      option(message("answer.received"), { spending_sign: "negative" }),
    ],
  },
  ambiguous_type: {
    options: (["loan", "checking", "savings"] as const).map((type) => option(message(`answer.${type}`), { type })),
  },
  unreadable_transaction: { options: [option(message("answer.skip"), { skip_unreadable: true })] },
  contradicts_account: { options: [option(message("answer.same_account"), { same_account: true })], asks: "account" },
  unknown_currency: { options: [], asks: "currency" },
  currency_mismatch: { options: [], asks: "account" },
  other_account: { options: [option(message("answer.separate"), { separate: true })], asks: "account" },
  number_mismatch: { options: [option(message("answer.new_number"), { new_number: true })], asks: "account" },
};

/** The question behind an import's refusal, or null if no answer would help. */
export function questionOf(error: unknown): Question | null {
  if (!(error instanceof FileError)) return null;
  const cause = causeOf(error);
  if (error instanceof AccountQuestion) {
    const { candidates, suggestion: name, likeliest } = error;
    const options = candidates.map((account) => option(account, { account }));
    if (likeliest !== name) options.push(option(message("answer.new_account", { name }), { account: name }));
    return { cause, options, asks: "account", suggestion: likeliest };
  }
  if (error.code === "ambiguous_date_order") {
    const orders = error.problem.values.orders as NonNullable<Answers["date_order"]>[];
    const options = orders.map((order) => option(message("answer.date_order", { order }), { date_order: order }));
    return { cause, options };
  }
  const question = QUESTIONS[error.code];
  return question ? { ...question, cause } : null;
}

/** What is wrong, without the file's name, which the page shows above it. */
export function causeOf(error: UserError): Message {
  if (!(error instanceof FileError)) return error.said;
  const { line, problem } = error;
  return line === null ? problem : message("file.line", { line, problem });
}
