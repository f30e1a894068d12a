import { type CategoryId, INTERNAL, INVESTMENT, REFUND, UNCATEGORIZED } from "../../base/categories/tree.ts";

/** Every answer to a doubt. Its words are the message `doubt.answer.ANSWER`. */
export const ANSWERS = [
  "yes",
  "no",
  "income",
  "refund",
  "repaid",
  "own",
  "spent",
  "invested",
  "imported_card",
  "other_card",
] as const;

export type Answer = (typeof ANSWERS)[number];

/** The category that an answer gives to the rows in doubt. "Yes" and "no" give none. */
export const CATEGORY_OF: Partial<Record<Answer, CategoryId>> = {
  income: "income.other",
  refund: REFUND,
  repaid: "transfer.from_people",
  own: INTERNAL,
  spent: UNCATEGORIZED,
  invested: INVESTMENT,
  imported_card: INTERNAL,
  other_card: "debt.credit_card",
};

const YES_OR_NO: Answer[] = ["yes", "no"];

/** The answers to each kind of doubt. Its question is the message `doubt.KIND`. */
export const KINDS = {
  is_card: YES_OR_NO,
  is_reversed_card: YES_OR_NO,
  is_other_kind: YES_OR_NO,
  transfer: YES_OR_NO,
  card_bill: ["imported_card", "other_card"],
  money_in: ["income", "refund", "own", "repaid"],
  round_income: ["income", "own", "repaid"],
  money_out: ["spent", "own", "invested"],
  unknown_account: ["spent", "own", "invested"],
} satisfies Record<string, Answer[]>;

export type DoubtKind = keyof typeof KINDS;
