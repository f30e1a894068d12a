import { z } from "zod";
import { UserError } from "../../base/errors/user-error.ts";
import { AccountQuestion } from "../../ledger/importing/account-question.ts";
import { currencyCode } from "../../tools/fields.ts";

/** What the user has settled about a file. These are the flags of `coach import`. */
export const answers = z.strictObject({
  account: z.string().max(200).optional(),
  currency: currencyCode.optional(),
  type: z.enum(["checking", "savings", "credit", "loan", "wallet", "investment"]).optional(),
  date_order: z.enum(["dmy", "mdy", "ymd"]).optional(),
  decimal: z.enum(["point", "comma"]).optional(),
  spending_sign: z.enum(["negative", "positive"]).optional(),
  encoding: z.string().max(40).optional(),
  skip_unreadable: z.boolean().optional(),
  same_account: z.boolean().optional(),
  new_number: z.boolean().optional(),
  separate: z.boolean().optional(),
});

type Option = { label: string; answer: z.output<typeof answers> };

/** What only the user can settle, as buttons. `asks` names an answer that may be typed instead. */
export interface Question {
  cause: string;
  options: Option[];
  asks?: "account" | "currency";
  /** The default for that answer. */
  suggestion?: string;
}

const QUESTIONS: Record<string, Omit<Question, "cause">> = {
  ambiguous_date_order: {
    options: [
      { label: "Day first", answer: { date_order: "dmy" } },
      { label: "Month first", answer: { date_order: "mdy" } },
      { label: "Year first", answer: { date_order: "ymd" } },
    ],
  },
  ambiguous_decimal: {
    options: [
      { label: "A point marks decimals: 1,234.56", answer: { decimal: "point" } },
      { label: "A comma marks decimals: 1.234,56", answer: { decimal: "comma" } },
    ],
  },
  ambiguous_sign: {
    options: [
      { label: "Positive amounts are spent", answer: { spending_sign: "positive" } },
      { label: "Positive amounts are received", answer: { spending_sign: "negative" } },
    ],
  },
  ambiguous_type: {
    options: [
      { label: "A loan", answer: { type: "loan" } },
      { label: "A checking account", answer: { type: "checking" } },
      { label: "A savings account", answer: { type: "savings" } },
    ],
  },
  unreadable_transaction: { options: [{ label: "Skip what cannot be read", answer: { skip_unreadable: true } }] },
  contradicts_account: {
    options: [{ label: "It is that account all the same", answer: { same_account: true } }],
    asks: "account",
  },
  unknown_currency: { options: [], asks: "currency" },
  currency_mismatch: { options: [], asks: "account" },
  other_account: { options: [{ label: "It is a separate account", answer: { separate: true } }], asks: "account" },
  number_mismatch: {
    options: [{ label: "The card or number was replaced", answer: { new_number: true } }],
    asks: "account",
  },
};

/** The question behind an import's refusal, or null if no answer would help. */
export function questionOf(error: unknown): Question | null {
  if (!(error instanceof UserError)) return null;
  const [cause = "", wayOut = ""] = error.message.split("\n");
  if (error instanceof AccountQuestion) {
    const { candidates, suggestion: account, likeliest } = error;
    const options = candidates.map((name) => ({ label: name, answer: { account: name } }));
    if (likeliest !== account) options.push({ label: `A new account: ${account}`, answer: { account } });
    return { cause, options, asks: "account", suggestion: likeliest };
  }
  const question = QUESTIONS[error.code];
  if (!question) return null;
  // The refusal names the orders in which every date of the file can be read.
  const options = question.options.filter(({ answer }) => !answer.date_order || wayOut.includes(answer.date_order));
  return { ...question, cause, options };
}
