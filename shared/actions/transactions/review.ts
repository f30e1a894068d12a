import { z } from "zod";
import { doubtsOf } from "../../analysis/doubts/doubts.ts";
import { beyondDoubts, type ReviewItem } from "../../analysis/doubts/review.ts";
import { type CategoryId, INTERNAL, UNCATEGORIZED } from "../../base/categories/tree.ts";
import { groupBy } from "../../base/collections/group.ts";
import { oncePer } from "../../base/collections/memoize.ts";
import { message } from "../../base/messages/message.ts";
import { toMajor } from "../../base/money/amount.ts";
import { namesCounterparty } from "../../view/classification/similar.ts";
import type { Entry } from "../../view/household/entries.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { defineAction } from "../define-action.ts";
import { transactionLine } from "./lines.ts";

const CHOICES = 6;
const RECENT_ENTRIES = 3000;

// Categories to offer. The first two always are; the rest fill up where the household has used too few.
const COMMON = {
  out: [
    "food.groceries",
    "food.restaurants",
    "shopping.department_general",
    "housing.rent",
    "leisure.hobbies",
    INTERNAL,
  ],
  in: ["income.salary", "income.refund", "income.gift", "income.other", "transfer.from_people", INTERNAL],
};

const queueOf = oncePer(beyondDoubts);

export const reviewActions = {
  /** The questions from `offset` on: doubtful transfers first, because a category would rule a transfer out. */
  read_review_queue: defineAction({
    input: z.strictObject({ offset: z.int().min(0).default(0), limit: z.int().min(0).max(200).default(50) }),
    async run({ offset, limit }, { services }) {
      const view = await services.view();
      const { transfers, merchants } = queueOf(view);
      const questions = [...transfers, ...merchants].slice(offset, offset + limit).map((item) => {
        if ("example" in item) return merchantQuestion(view, item);
        const [debit, credit] = [transactionLine(item.debit), transactionLine(item.credit)];
        const cause = message(`doubt.cause.${item.cause}`);
        return { kind: "transfer" as const, key: `${debit.id} ${credit.id}`, debit, credit, cause };
      });
      return { count: transfers.length + merchants.length, doubt_count: doubtsOf(view).length, offset, questions };
    },
  }),
};

function merchantQuestion(view: HouseholdView, { example, count, stakeMinor, currency, category, hint }: ReviewItem) {
  const direction = example.amountMinor > 0 ? ("in" as const) : ("out" as const);
  const likely = [hint, category, ...COMMON[direction].slice(0, 2), ...habitsOf(view)[direction], ...COMMON[direction]];
  return {
    kind: "merchant" as const,
    key: String(example.id),
    example: transactionLine(example),
    count,
    stake: toMajor(stakeMinor, currency),
    currency,
    hint,
    teaches: namesCounterparty(example),
    choices: [...new Set(likely)]
      .filter((each): each is CategoryId => each !== null && each !== UNCATEGORIZED)
      .slice(0, CHOICES),
  };
}

/** The categories in which the household has the most merchants: a new merchant is likeliest to join those. */
const habitsOf = oncePer(({ entries }: HouseholdView) => {
  const recent = entries.slice(-RECENT_ENTRIES);
  const merchantsIn = (own: Entry[]) => new Set(own.map(({ transaction }) => transaction.merchant.key)).size;
  const ranked = (flow: string) => {
    const ofFlow = recent.filter((entry) => entry.flow === flow);
    return [...groupBy(ofFlow, ({ category }) => category)]
      .map(([category, own]) => ({ category, size: merchantsIn(own) }))
      .sort((a, b) => b.size - a.size)
      .map(({ category }) => category);
  };
  return { in: ranked("income"), out: ranked("spending") };
});
