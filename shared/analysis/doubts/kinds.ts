import { type CategoryId, INTERNAL, INVESTMENT, REFUND, UNCATEGORIZED } from "../../base/categories/tree.ts";
import type { Answer } from "./answers.ts";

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

/** Every doubt that can move a total: its question, which says how the money counts meanwhile, and its answers. */
export const KINDS = {
  is_card: {
    question: "Is this a credit card? Its rows look like one. Until you say so, its debt counts as money to spend.",
    answers: YES_OR_NO,
  },
  is_reversed_card: {
    question:
      "Is this a credit card whose purchases are written as positive? Until you say so, they count as money in, and not as spending.",
    answers: YES_OR_NO,
  },
  is_other_kind: {
    question: "Is this account of another kind? Until you say so, it counts as a checking account.",
    answers: YES_OR_NO,
  },
  transfer: {
    question:
      "Is this a transfer between your accounts? The same amount, but for any fee, left one and reached the other, and both count for now.",
    answers: YES_OR_NO,
  },
  card_bill: {
    question: "Does this pay a card that you have imported? It is left out of spending for now, as if it did.",
    answers: ["imported_card", "other_card"],
  },
  money_in: {
    question: "What is this money? It counts as neither income nor a refund for now.",
    answers: ["income", "refund", "own", "repaid"],
  },
  round_income: {
    question: "Is this income? It comes as regularly as pay and counts as that, but a round sum may be your own money.",
    answers: ["income", "own", "repaid"],
  },
  money_out: {
    question: "Is this money spent? It counts as spending for now, but it may go to savings or investments.",
    answers: ["spent", "own", "invested"],
  },
  unknown_account: {
    question:
      "Is this money spent? It seems to go to an account of yours that is not imported, and is left out of spending for now.",
    answers: ["spent", "own", "invested"],
  },
} satisfies Record<string, { question: string; answers: Answer[] }>;

export type DoubtKind = keyof typeof KINDS;
